"""What a reader makes of a document: blocks of text, and a word on whatever it had to leave out.

Emphasis travels inside the text, between marks that are no characters, until the parser is given it.
"""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

Line = tuple[int, str]  # A line's number, or in a PDF its page, and its text. A newline ends a paragraph.

PARAGRAPH, HEADING, ITEM, TERM, DEFINITION = "paragraph", "heading", "item", "term", "definition"
CELL, HEADER, CAPTION, NOTE = "cell", "header", "caption", "note"

BOLD, ITALIC, DEFINED, HEADWORD, RAISED = "\ufdd0\ufdd2\ufdd4\ufdd6\ufdd8"
SPAN_KINDS = {BOLD: "bold", ITALIC: "italic", DEFINED: "defined", HEADWORD: "term"}
END_OF = {mark: chr(ord(mark) + 1) for mark in (*SPAN_KINDS, RAISED)}
MARK = "[\ufdd0-\ufdd9]"
_MARKS = re.compile(MARK)


class Place(NamedTuple):
    table: "Block"  # The table's first.
    row: int
    column: int


@dataclass(slots=True, eq=False)
class Block:
    lines: list[Line]
    kind: str = PARAGRAPH
    depth: int = 0  # A heading's level, or the number of lists that it is in.
    indent: float = 0  # In characters, where nothing else shows what is nested.
    place: Place | None = None
    links: list[tuple[str, "Block"]] = field(default_factory=list)  # The role that each earlier block has for it.
    number: int = 0

    @property
    def marked_text(self) -> str:
        return " ".join(text.strip() for _, text in self.lines)

    @property
    def text(self) -> str:
        return unmarked(self.marked_text).strip()

    @property
    def is_bold(self) -> bool:
        parts = self.marked_text.split(BOLD)
        rest = parts[0] + "".join(part.partition(END_OF[BOLD])[2] for part in parts[1:])
        return len(parts) > 1 and not any(map(str.isalnum, rest))


class Omission(NamedTuple):
    """Something that a person would read in the file, or may expect to be read."""

    reason: str
    page: int | None = None


def marked(text: str, marks: str) -> str:
    return marks + text + "".join(END_OF[mark] for mark in reversed(marks)) if marks and text else text


def unmarked(text: str) -> str:
    return text if text.isascii() else _MARKS.sub("", text)
