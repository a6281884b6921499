"""Word's DOCX, through python-docx. A row's number is that of its paragraph, and notes follow the body."""

import io
import zipfile
import zlib
from collections.abc import Iterator

from relsim.readers.files import CorpusFile, Unreadable, check_zip, read_bytes
from relsim.readers.wrapping import Line, unwrapped

_W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_SIGNS = {f"{_W}tab": " ", f"{_W}br": "\n", f"{_W}cr": "\n", f"{_W}noBreakHyphen": "-"}


def docx_lines(file: CorpusFile) -> Iterator[Line]:
    import docx
    from docx.oxml import parse_xml

    stream = io.BytesIO(read_bytes(file.path))
    try:
        check_zip(file.path, stream)
        document = docx.Document(stream)
        notes = [link.target_part for link in document.part.rels.values() if link.reltype.endswith("notes")]
        roots = [document.element, *(parse_xml(part.blob) for part in notes)]
    except (zipfile.BadZipFile, zlib.error, KeyError, ValueError, SyntaxError, NotImplementedError, EOFError) as error:
        raise Unreadable(file.path, "it is damaged, needs a password, or is no DOCX") from error
    # Tables, text boxes and tracked insertions hold paragraphs and runs too, at any depth.
    for number, paragraph in enumerate((p for root in roots for p in root.iter(f"{_W}p")), 1):
        parts = paragraph.iter(f"{_W}t", *_SIGNS)
        own = (part for part in parts if next(part.iterancestors(f"{_W}p")) is paragraph)
        text = "".join(_SIGNS.get(part.tag, part.text or "") for part in own)
        yield from unwrapped((number, line) for line in text.split("\n"))
