"""A paragraph or a table, and joining one that a page's end, a footnote or a figure has interrupted."""

from dataclasses import dataclass

from relsim.readers.blocks import CAPTION, HEADING, NOTE, PARAGRAPH
from relsim.readers.pdf.page import Line
from relsim.readers.pdf.paragraphs import Typeface, is_cut, is_full, same_size
from relsim.readers.pdf.tables import Table
from relsim.readers.prose import MARKER, has_ended, starts_midway

_MAX_INTERRUPTION = 60  # Passages.
_MAX_PAGES = 2


@dataclass(eq=False)
class Text:
    lines: list[Line]
    kind: str = PARAGRAPH
    indent: float = 0  # In characters.
    column: int = 0  # The number of the one that it ends in.
    right: float = 0  # Where a full line ends there.


Passage = Text | Table


def add_passage(passages: list[Passage], passage: Passage, starts_column: bool, typeface: Typeface) -> None:
    """Add it to the one that it goes on from, if there is one, or else to the end."""
    earlier = passages[: -_MAX_INTERRUPTION - 1 : -1]
    last = next((each for each in earlier if not _is_note(each)), None) if starts_column else None
    if isinstance(passage, Table):
        if isinstance(last, Table):
            _continue_table(last, passage)
        passages += [passage] * bool(passage.rows)
    elif isinstance(last, Table) and _is_rest_of(last.rows[-1][-1], passage):
        last.rows[-1][-1] += passage.lines
    elif (
        start := _earlier_note(passage, earlier) if passage.kind == NOTE else _earlier_text(passage, earlier, typeface)
    ):
        start.lines += passage.lines
        start.column, start.right = passage.column, passage.right
    else:
        passages.append(passage)


def _is_note(passage: Passage) -> bool:
    return isinstance(passage, Text) and passage.kind == NOTE


def _earlier_note(note: Text, earlier: list[Passage]) -> Text | None:
    other, line = next(filter(_is_note, earlier), None), note.lines[0]
    if isinstance(other, Text) and other.lines[-1].page == line.page - 1 and line.marked[0].islower():
        return None if has_ended(other.lines[-1].text) else other
    return None


def _earlier_text(text: Text, earlier: list[Passage], typeface: Typeface) -> Text | None:
    line = text.lines[0]
    if text.kind in (HEADING, CAPTION) or MARKER.match(line.text) or all(map(typeface.is_code, text.lines)):
        return None
    is_adjacent = True
    for other in earlier:
        if isinstance(other, Text) and other.kind not in (NOTE, CAPTION) and not _is_small_print(other, line):
            is_elsewhere = other.column != text.column or not is_adjacent
            is_text = other.kind == PARAGRAPH and not all(map(typeface.is_code, other.lines))
            return other if is_elsewhere and is_text and _goes_on(other, text, is_adjacent) else None
        is_adjacent = is_adjacent and _is_note(other)
    return None


def _is_small_print(text: Text, line: Line) -> bool:
    return text.lines[0].size < line.size and not same_size(text.lines[0], line)


def _goes_on(earlier: Text, text: Text, is_adjacent: bool) -> bool:
    last, line = earlier.lines[-1], text.lines[0]
    has_stopped = has_ended(last.text) and not (last.text.endswith(";") and line.text[0].islower())
    if last.is_entry or has_stopped or line.page - last.page > _MAX_PAGES:
        return False
    is_open = is_cut(last) or (is_full(last, line, earlier.right) and last.width > 10 * last.size)
    if starts_midway(line.text):
        return is_open or (is_adjacent and last.text.count(" ") > 3)
    return is_open and is_adjacent and not line.is_bold and (is_cut(last) or abs(text.indent - earlier.indent) < 5)


def _continue_table(table: Table, rest: Table) -> None:
    """Move over what goes on from it: perhaps under the same header, and perhaps from the middle of a cell."""
    first = rest.rows[0]
    has_header = [line.text for cell in first for line in cell] == [
        line.text for cell in table.rows[0] for line in cell
    ]
    if not has_header and first[0] and first[0][0].is_bold:
        return
    rows, last = rest.rows[has_header:], table.rows[-1]
    if len(rest.columns) == len(table.columns):
        if rows and (not rows[0][0] or any(map(_cell_goes_on, last, rows[0]))):
            for cell, more in zip(last, rows.pop(0), strict=True):
                cell += more
        table.rows += rows
        rest.rows = []
    elif rows:
        cell, more = (next((cell for cell in reversed(row) if cell), []) for row in (last, rows[0]))
        if _cell_goes_on(cell, more):
            cell += more
            more.clear()


def _is_rest_of(cell: list[Line], text: Text) -> bool:
    """A page may start with nothing of a table but the end of its last cell."""
    return _cell_goes_on(cell, text.lines) and abs(cell[-1].left - text.lines[0].left) < 2


def _cell_goes_on(cell: list[Line], more: list[Line]) -> bool:
    if not (cell and more) or has_ended(cell[-1].text):
        return False
    is_sentence = cell[0].text[0].isupper() and cell[-1].text.count(" ") > 1
    return is_cut(cell[-1]) or (is_sentence and more[0].text[0].islower())
