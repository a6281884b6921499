"""The document's blocks in reading order, with each sentence joined across whatever interrupts it."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass, replace
from itertools import groupby

from relsim.readers.blocks import CAPTION, DEFINITION, HEADING, NOTE, PARAGRAPH, RAISED, TERM, Block
from relsim.readers.grid import Cell, table_blocks
from relsim.readers.inline import Paragraph
from relsim.readers.pdf.columns import columns_of
from relsim.readers.pdf.page import Line, Page, Rule
from relsim.readers.pdf.paragraphs import Typeface, is_cut, paragraphs_of, same_size
from relsim.readers.pdf.rows import tidy_rows
from relsim.readers.pdf.tables import Row, Table, with_tables
from relsim.readers.prose import MARKER, has_ended, is_prose, starts_midway
from relsim.readers.typed import is_caption

_NOTE_START = re.compile(rf"{RAISED}|(?:\d{{1,3}}\.? ?(?=[^\W\da-z]|https?:)|[*∗†‡§] ?)")
_MAX_INTERRUPTION = 60  # Paragraphs and tables.
_MAX_HEADING = 200  # Characters.
_MAX_LEVEL = 6


@dataclass(eq=False)
class _Text:
    """A paragraph."""

    lines: list[Line]
    kind: str = PARAGRAPH
    indent: float = 0
    is_open: bool = False  # It breaks off in mid-sentence.
    column: int = 0  # The number of the one that it ends in.


def document_blocks(pages: list[Page]) -> list[Block]:
    columns = [(page, tidy_rows(lines)) for page in pages for lines in columns_of(page.lines, page.rules) or [[]]]
    typeface = Typeface.of([line for row in rows for line in row] for _, rows in columns)
    margins = _margins(columns)
    parts: list[_Text | Table] = []
    for number, (page, rows) in enumerate(columns):
        own = _column_parts(rows, page.rules, margins[number], number, typeface)
        for at, part in enumerate(own):
            if not _joined_to_earlier(part, parts, not at, typeface):
                parts.append(part)
        parts += [_Text(lines, NOTE) for lines in paragraphs_of(page.turned, 0, typeface)]
        page.turned = []
    sizes = sorted({round(part.lines[0].size) for part in parts if isinstance(part, _Text) and part.kind == HEADING})
    levels = {size: min(level, _MAX_LEVEL) for level, size in enumerate(reversed(sizes), 1)}
    blocks = []
    for part in parts:
        if isinstance(part, Table):
            blocks += _table_blocks(part, typeface)
        else:
            depth = levels[round(part.lines[0].size)] if part.kind == HEADING else 0
            blocks += _blocks(part.lines, typeface, part.kind, depth, part.indent)
    return blocks


def _margins(columns: list[tuple[Page, list[Row]]]) -> list[tuple[float, float]]:
    """Where each column's lines could start and end. A page with only indented or short lines learns from the others."""
    own = []
    alike = defaultdict(list)
    for page, rows in columns:
        ends = sorted(row[-1].right for row in rows) or [0]
        own.append((min((row[0].left for row in rows), default=0), ends[len(ends) * 9 // 10]))
        alike[page.number % 2, round(page.height)] += [own[-1]] * (len(rows) > 1)
    usual = {
        key: (sorted(left for left, _ in each)[len(each) // 4], sorted(right for _, right in each)[len(each) // 2])
        for key, each in alike.items()
        if each
    }
    counts = Counter(page.number for page, _ in columns)
    is_plain = len(columns) < 1.3 * len(counts)
    margins = []
    for (page, _), (left, right) in zip(columns, own, strict=True):
        if is_plain and counts[page.number] == 1:
            usual_left, usual_right = usual.get((page.number % 2, round(page.height)), (left, right))
            left, right = usual_left, max(right, usual_right)
        margins.append((left, right))
    return margins


def _column_parts(
    rows: list[Row], rules: list[Rule], margins: tuple[float, float], column: int, typeface: Typeface
) -> list[_Text | Table]:
    left, right = margins
    start = _notes_start(rows, rules, typeface)
    parts: list[_Text | Table] = []
    for is_table, run in groupby(with_tables(rows[:start], rules, typeface), lambda each: isinstance(each, Table)):
        if is_table:
            parts += [each for each in run if isinstance(each, Table)]
            continue
        for lines in paragraphs_of([each for each in run if isinstance(each, Line)], right, typeface):
            last = lines[-1]
            is_long = (last.right > right - 0.25 * (right - left) and last.text.count(" ") > 1) or (
                not last.text.isascii() and last.right > right - 2 * last.size
            )
            is_open = not last.is_entry and (is_cut(last) or (is_long and not has_ended(last.text)))
            start_x = lines[0].left if MARKER.match(lines[0].text) else min(line.left for line in lines)
            parts.append(_Text(lines, _kind(lines, typeface), 2 * (start_x - left) / typeface.size, is_open, column))
    return parts + _notes(rows[start:], right, typeface)


def _kind(lines: list[Line], typeface: Typeface) -> str:
    text = " ".join(line.text for line in lines)
    if is_caption(text) and (len(lines) < 4 or lines[0].size < typeface.size or ":" in text[:15] or "." in text[5:15]):
        return CAPTION
    is_large = lines[0].size > 1.12 * typeface.size and len(text) < _MAX_HEADING
    return HEADING if is_large and (lines[0].is_bold or not text.endswith(".")) else PARAGRAPH


def _notes_start(rows: list[Row], rules: list[Rule], typeface: Typeface) -> int:
    """Footnotes stand last, set apart, in smaller type or under a short rule."""
    start = len(rows)
    is_small = True
    for at in range(len(rows) - 1, max(len(rows) - 40, 0), -1):
        line, above = rows[at][-1], rows[at - 1][0]
        is_small = is_small and line.size < 0.94 * typeface.size
        if line.y - above.y < 1.4 * max(line.size, above.size):
            continue
        has_mark = _NOTE_START.match(rows[at][0].marked) or (len(rows[at]) == 2 and rows[at][0].text.isdecimal())
        has_rule = any(
            above.y + above.size / 3 < rule.y < line.y
            and abs(rule.left - rows[at][0].left) < 3 * line.size
            and 3 < (rule.right - rule.left) / line.size < 26
            for rule in rules
        )
        is_far = line.y - above.y > 2.5 * typeface.size and not has_ended(above.text) and not line.is_bold
        if (is_small and (has_mark or has_rule)) or (has_mark and len(rows) - at < 8 and (has_rule or is_far)):
            start = at
    return start


def _notes(rows: list[Row], right: float, typeface: Typeface) -> list[_Text]:
    notes: list[list[Line]] = []
    for row in rows:
        line = row[0]
        for other in row[1:]:
            line.extend(other)
        mark = _NOTE_START.match(line.marked)
        if not notes or (mark and (mark[0] == RAISED or not is_cut(notes[-1][-1]))):
            line.rewrite(line.marked[mark.end() :] if mark and mark[0] != RAISED else line.marked)
            notes.append([])
        notes[-1] += [line] * bool(line.text)
        notes = notes if notes[-1] else notes[:-1]
    return [_Text(lines, NOTE) for note in notes for lines in paragraphs_of(note, right, typeface)]


def _joined_to_earlier(part: _Text | Table, parts: list[_Text | Table], is_first: bool, typeface: Typeface) -> bool:
    """Add it to what it goes on from, in an earlier column or before a figure, if there is such a thing."""
    earlier = parts[: -_MAX_INTERRUPTION - 1 : -1]
    if isinstance(part, Table):
        last = next((each for each in earlier if isinstance(each, Table) or each.kind != NOTE), None)
        return is_first and isinstance(last, Table) and _joined_tables(last, part)
    line = part.lines[0]
    if part.kind in (HEADING, CAPTION) or (MARKER.match(line.text) and part.kind != NOTE):
        return False
    is_lower = line.text[0].islower() and not all(map(typeface.is_code, part.lines))
    is_adjacent = True
    for other in earlier:
        if part.kind == NOTE:
            if isinstance(other, _Text) and other.kind == NOTE:
                is_next = is_lower and not has_ended(other.lines[-1].text) and other.lines[-1].page == line.page - 1
                other.lines += part.lines if is_next else []
                return is_next
        elif isinstance(other, Table) or other.kind in (NOTE, CAPTION) or _is_aside(other, line):
            is_adjacent = is_adjacent and isinstance(other, _Text) and other.kind == NOTE
        else:
            last = other.lines[-1]
            is_elsewhere = other.column != part.column or not is_adjacent
            is_alike = (
                other.kind == PARAGRAPH and not all(map(typeface.is_code, other.lines)) and line.page - last.page < 3
            )
            is_unfinished = other.is_open or (
                is_lower and last.text.count(" ") > 3 and not has_ended(last.text) and is_adjacent
            )
            is_plain = (
                is_adjacent
                and not line.is_bold
                and not all(map(typeface.is_code, part.lines))
                and (is_cut(last) or part.indent < other.indent + 5)
            )
            if is_elsewhere and is_alike and is_unfinished and (is_lower or starts_midway(line.text) or is_plain):
                other.lines += part.lines
                other.is_open, other.column = part.is_open, part.column
                return True
            return False
    return False


def _is_aside(text: _Text, line: Line) -> bool:
    """A figure's label, or other small print."""
    return not same_size(text.lines[0], line) and text.lines[0].size < line.size


def _joined_tables(table: Table, rest: Table) -> bool:
    """A table goes on from one page to the next, perhaps under its header again, perhaps in the middle of a cell."""

    def texts(row: list[list[Line]]) -> list[str]:
        return [line.text for cell in row for line in cell]

    has_header = texts(rest.rows[0]) == texts(table.rows[0])
    if len(rest.columns) != len(table.columns) or not (
        has_header or not rest.rows[0][0] or not rest.rows[0][0][0].is_bold
    ):
        return False
    rows = rest.rows[has_header:]
    if rows and not rows[0][0]:
        for cell, more in zip(table.rows[-1], rows.pop(0), strict=True):
            cell += more
    table.rows += rows
    return True


def _table_blocks(table: Table, typeface: Typeface) -> list[Block]:
    rows = [
        [Cell(_cell_blocks(lines, right, typeface)) for lines, (_, right) in zip(row, table.columns, strict=True)]
        for row in table.rows
    ]
    if not table.is_ruled and all(typeface.is_code(line) for row in table.rows for cell in row for line in cell):
        return []
    is_headed = all(cell[0].is_bold for cell in table.rows[0] if cell)
    if (
        len(table.columns) == 2
        and not table.is_ruled
        and not is_headed
        and any(" " in line.text for row in table.rows for line in row[1])
    ):
        # Terms in the margin of their definitions.
        for term, definition in rows:
            for block in term.blocks + definition.blocks:
                block.kind, block.depth = TERM if block in term.blocks else DEFINITION, 1
    elif len(rows) > 1:
        for cell in rows[0]:
            cell.is_header = (
                table.is_ruled
                and len(rows) > 2
                and all(len(lines) < 3 and not (lines and has_ended(lines[-1].text)) for lines in table.rows[0])
            )
        return table_blocks(rows)
    return [block for row in rows for cell in row for block in cell.blocks]


def _cell_blocks(lines: list[Line], right: float, typeface: Typeface) -> list[Block]:
    paragraphs: list[list[Line]] = []
    for own in paragraphs_of(lines, right, typeface):
        last = paragraphs[-1][-1] if paragraphs else None
        # A cell's lines are short, and it may go on over the page.
        if (
            last
            and not has_ended(last.text)
            and not MARKER.match(own[0].text)
            and (is_cut(last) or own[0].text[0].islower() or own[0].text[0] == "(")
        ):
            paragraphs[-1] += own
        else:
            paragraphs.append(own)
    return [block for own in paragraphs for block in _blocks(own, replace(typeface, is_typewritten=True))]


def _blocks(
    lines: list[Line], typeface: Typeface, kind: str = PARAGRAPH, depth: int = 0, indent: float = 0
) -> list[Block]:
    if kind != HEADING and all(map(typeface.is_code, lines)) and not is_prose("\n".join(line.text for line in lines)):
        return []
    paragraph = Paragraph()
    for line in lines:
        paragraph.wrap(line.page)
        paragraph.write(line.marked, line.page)
    return [Block(own, kind, depth, indent) for own in paragraph.finished()]
