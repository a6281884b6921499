"""Grouping lines into paragraphs of a size that the parser can take."""

import re
from collections.abc import Iterable, Iterator

from relsim.readers.blocks import Line
from relsim.readers.files import TextFile

# spaCy's memory grows with a text's length, so a longer paragraph is cut, at a sentence's end if it has one.
MAX_PARAGRAPH = 20_000
_LAST_SENTENCE_END = re.compile(r"(?s).*(?:[.!?][\"'”’)]? (?=[^a-z])|[。！？])")
_LAST_SPACE = re.compile(r"(?s).*\s")


def whole_lines(file: TextFile) -> Iterator[Line]:
    """Each line, or the parts of one that is too long, without ever holding all of it."""
    rest, number = "", 0
    for number, part in file.lines(MAX_PARAGRAPH):
        text, rest = rest + part, ""
        if len(part) == MAX_PARAGRAPH and not part.endswith("\n"):
            end = _cut(text, len(text))
            text, rest = text[:end], text[end:]
        yield number, text
    if rest:
        yield number, rest


def _cut(text: str, end: int) -> int:
    start = end - MAX_PARAGRAPH // 2
    cut = _LAST_SENTENCE_END.match(text, start, end) or _LAST_SPACE.match(text, start, end)
    return cut.end() if cut else end


def paragraphs(lines: Iterable[Line]) -> Iterator[list[Line]]:
    """The lines of each paragraph."""
    paragraph: list[Line] = []
    size = 0
    for number, text in lines:
        start = 0
        while len(text) - start > 1.5 * MAX_PARAGRAPH + 1:
            end = _cut(text, start + MAX_PARAGRAPH)
            yield [*paragraph, (number, text[start:end] + "\n")]
            paragraph, size, start = [], 0, end
        text = text[start:]
        size += len(text)
        is_too_long = size > MAX_PARAGRAPH or (size > MAX_PARAGRAPH / 2 and text.endswith((".", "。")))
        paragraph.append((number, text + "\n" if is_too_long else text))
        if is_too_long or text.endswith("\n"):
            if len(paragraph) > 1 or not text.isspace():
                yield paragraph
            paragraph, size = [], 0
    if paragraph:
        yield [*paragraph[:-1], (paragraph[-1][0], paragraph[-1][1] + "\n")]
