"""HTML, through turbohtml, which builds the tree that a browser does."""

import re
from collections.abc import Iterator

import turbohtml

from relsim.readers.blocks import Block, Omission
from relsim.readers.files import MAX_DOCUMENT, CorpusFile, Unreadable, open_text, read_bytes
from relsim.readers.html.walk import page_blocks
from relsim.readers.outline import structured

_IS_XML = re.compile(rb"<\?xml|www\.w3\.org/1999/xhtml")
_XML_ENCODING = re.compile(rb"\A<\?xml[^<>]*encoding=[\"']([\w-]+)[^<>]*>")
_SELF_CLOSED = re.compile(rb"<((?!br\b)[a-z][a-z0-9]*)((?:\s[^<>]*)?)/>")


def html_blocks(file: CorpusFile) -> Iterator[Block | Omission]:
    content = read_bytes(file.path, MAX_DOCUMENT)
    if _IS_XML.search(content[:1024]):
        # HTML's rules take <title/> for an open tag, and do not look at XML's declaration.
        content = _XML_ENCODING.sub(rb'\g<0><meta charset="\1">', _SELF_CLOSED.sub(rb"<\1\2></\1>", content))
    page = turbohtml.parse(content, detect_encoding=True)
    if page.encoding_confidence != "certain" and file.encoding != "utf-8":
        with open_text(file.path, file.encoding) as text:
            page = turbohtml.parse(text.whole())
    if page.select_one('meta[name="generator"][content="relsim"]'):
        raise Unreadable(file.path, "it is a report that relsim wrote")
    blocks, omissions = page_blocks(page)
    yield from structured(blocks)
    yield from omissions
