"""Plain text, and the two kinds of corpus that are nearly that."""

import html
import re
from collections.abc import Iterable, Iterator

from relsim.languages import reader_words
from relsim.readers.blocks import HEADING, Block, Line
from relsim.readers.files import CorpusFile, TextFile
from relsim.readers.outline import structured
from relsim.readers.paragraphs import paragraphs, whole_lines
from relsim.readers.prose import has_ended, starts_midway
from relsim.readers.superscripts import without_typed_marks
from relsim.readers.wrapping import RULE, unwrapped

_LEIPZIG_ID = re.compile(r"^\d+\t")
_PAGE_FOOT = re.compile(rf"(?i)  \[({'|'.join(reader_words().page_words)}) \d+\]$")
_HASHES = re.compile(r"(#{1,6}) +(\S.*\n)")
_UNDERLINES = {"=": 1, "-": 2}
_MAX_HEADING = 120


def text_blocks(file: CorpusFile, text: TextFile) -> Iterator[Block]:
    return structured(typed_blocks(_without_page_breaks(whole_lines(text))))


def leipzig_blocks(file: CorpusFile, text: TextFile) -> Iterator[Block]:
    return map(Block, paragraphs((number, _LEIPZIG_ID.sub("", line) + "\n") for number, line in whole_lines(text)))


def wiki_blocks(file: CorpusFile, text: TextFile) -> Iterator[Block]:
    """WikiExtractor's output: a paragraph a line, between the tags of each article."""
    lines = (
        (n, html.unescape(line) + "\n") for n, line in whole_lines(text) if not line.startswith(("<doc ", "</doc>"))
    )
    return map(Block, paragraphs(lines))


def typed_blocks(lines: Iterable[Line]) -> Iterator[Block]:
    """The paragraphs of lines that may be hard-wrapped, with their indents, and headings that are typed as such."""
    held = None
    for own in paragraphs(unwrapped((number, without_typed_marks(text)) for number, text in lines)):
        number, text = own[0]
        if RULE.fullmatch(text):
            if held and len(held.lines) == 1 and held.lines[0][0] == number - 1 and _may_be_heading(held.text):
                held.kind, held.depth = HEADING, _UNDERLINES.get(text.lstrip()[0], 3)
            continue
        if held:
            yield held
        if len(own) == 1 and (hashes := _HASHES.fullmatch(text)) and _may_be_heading(text):
            held = Block([(number, hashes[2])], HEADING, len(hashes[1]))
        else:
            held = Block(own, indent=min(map(_indent, own)) if text[0].isspace() else 0)
    if held:
        yield held


def _without_page_breaks(lines: Iterable[Line]) -> Iterator[Line]:
    """As in an RFC: a foot that ends in "[Page 3]", a form feed, a running head, and blank lines around them."""
    blank: list[Line] = []
    last, skipping = "", 0  # 2 after a foot, and 1 after the head that follows it.
    for number, text in lines:
        if text.isspace():
            blank = [(number, text)]
        elif text.endswith("]\n") and _PAGE_FOOT.search(text[-30:]):
            skipping = 2
        elif skipping == 2 and "   " in text.strip():
            skipping = 1
        else:
            yield from blank if not skipping or has_ended(last) or not starts_midway(text) else ()
            yield number, text
            blank, last, skipping = [], text, 0


def _may_be_heading(text: str) -> bool:
    return len(text) < _MAX_HEADING and not text.rstrip().endswith(".")


def _indent(line: Line) -> int:
    text = line[1]
    return len(text[: len(text) - len(text.lstrip())].expandtabs(4))
