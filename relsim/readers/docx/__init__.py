"""Word's DOCX, in its transitional and its strict form. A line's number is that of its paragraph."""

import io
import zipfile
import zlib
from collections.abc import Iterator

from lxml import etree

from relsim.readers.blocks import Block, Omission
from relsim.readers.docx.body import Body
from relsim.readers.docx.package import Package
from relsim.readers.files import CorpusFile, Unreadable, check_zip, read_bytes
from relsim.readers.outline import structured

_DAMAGED = (zipfile.BadZipFile, zlib.error, etree.LxmlError, KeyError, ValueError, EOFError, OSError, RuntimeError)


def docx_blocks(file: CorpusFile) -> Iterator[Block | Omission]:
    def opened(content: bytes) -> Package:
        check_zip(file.path, stream := io.BytesIO(content))
        return Package(zipfile.ZipFile(stream), opened)

    content = read_bytes(file.path)
    try:
        body = Body(opened(content))
        blocks = body.read()
    except _DAMAGED as error:
        raise Unreadable(file.path, "it is damaged, needs a password, or is no DOCX") from error
    yield from structured(blocks)
    yield from dict.fromkeys(body.omissions)
