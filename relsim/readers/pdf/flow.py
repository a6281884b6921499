"""The document's blocks, in reading order."""

from collections import Counter, defaultdict
from itertools import groupby

from relsim.readers.blocks import CAPTION, DEFINITION, HEADING, ITEM, NOTE, PARAGRAPH, TERM, Block
from relsim.readers.grid import Cell, table_blocks
from relsim.readers.inline import Paragraph
from relsim.readers.pdf.columns import columns_of
from relsim.readers.pdf.contents import without_contents
from relsim.readers.pdf.notes import note_paragraphs, notes_start
from relsim.readers.pdf.page import Line, Page, Row, Rule
from relsim.readers.pdf.paragraphs import Typeface, is_cut, paragraphs_of
from relsim.readers.pdf.passages import Passage, Text, add_passage
from relsim.readers.pdf.rows import tidy_rows
from relsim.readers.pdf.tables import Table, with_tables
from relsim.readers.prose import MARKER, has_ended, is_prose
from relsim.readers.typed import is_caption

_MAX_HEADING = 200  # Characters.
_MAX_LEVEL = 6


def document_blocks(pages: list[Page]) -> list[Block]:
    columns = [
        (page, without_contents(tidy_rows(lines, page.walls), len(pages)))
        for page in pages
        for lines in columns_of(page.lines, page.rules)
    ]
    typeface = Typeface.of([line for row in rows for line in row] for _, rows in columns)
    passages: list[Passage] = []
    for number, ((page, rows), margins) in enumerate(zip(columns, _margins(columns), strict=True)):
        for at, passage in enumerate(_passages(rows, page.rules, margins, number, typeface)):
            add_passage(passages, passage, not at, typeface)
        passages += [Text(lines, NOTE) for lines in paragraphs_of(page.asides, 0, typeface)]
        page.asides = []
    sizes = {round(each.lines[0].size) for each in passages if isinstance(each, Text) and each.kind == HEADING}
    levels = {size: min(level, _MAX_LEVEL) for level, size in enumerate(sorted(sizes, reverse=True), 1)}
    blocks = []
    for passage in passages:
        if isinstance(passage, Table):
            blocks += _table_blocks(passage, typeface)
        elif not _is_program(passage, typeface):
            depth = levels[round(passage.lines[0].size)] if passage.kind == HEADING else 0
            blocks += _blocks(passage, depth)
    return blocks


def _margins(columns: list[tuple[Page, list[Row]]]) -> list[tuple[float, float]]:
    """Where each column's lines could start and end. A page with only indented or short ones learns from the rest."""
    margins = []
    alike: dict[tuple[int, int], list[tuple[float, float]]] = defaultdict(list)
    for page, rows in columns:
        ends = sorted(row[-1].right for row in rows) or [0]
        margins.append((min((row[0].left for row in rows), default=0), ends[len(ends) * 9 // 10]))
        if len(rows) > 1:
            alike[page.number % 2, round(page.height)].append(margins[-1])
    usual = {
        key: (sorted(left for left, _ in own)[len(own) // 4], sorted(right for _, right in own)[len(own) // 2])
        for key, own in alike.items()
    }
    counts = Counter(page.number for page, _ in columns)
    for at, (page, _) in enumerate(columns if len(columns) < 1.3 * len(counts) else ()):
        if counts[page.number] == 1 and (known := usual.get((page.number % 2, round(page.height)))):
            margins[at] = known[0], max(margins[at][1], known[1])
    return margins


def _passages(
    rows: list[Row], rules: list[Rule], margins: tuple[float, float], column: int, typeface: Typeface
) -> list[Passage]:
    left, right = margins
    start = notes_start(rows, rules, typeface)
    passages: list[Passage] = []
    for _, group in groupby(with_tables(rows[:start], rules, typeface), type):
        run = list(group)
        passages += [each for each in run if isinstance(each, Table)]
        for lines in paragraphs_of([each for each in run if isinstance(each, Line)], right, typeface):
            edge = lines[0].left if MARKER.match(lines[0].text) else min(line.left for line in lines)
            passages.append(Text(lines, _kind(lines, typeface), 2 * (edge - left) / typeface.size, column, right))
    return passages + [Text(lines, NOTE) for lines in note_paragraphs(rows[start:], right, typeface)]


def _kind(lines: list[Line], typeface: Typeface) -> str:
    text = " ".join(line.text for line in lines)
    if is_caption(text):
        return CAPTION
    is_large = lines[0].size > 1.12 * typeface.size and len(text) < _MAX_HEADING
    return HEADING if is_large and (lines[0].is_bold or not text.endswith(".")) else PARAGRAPH


def _table_blocks(table: Table, typeface: Typeface) -> list[Block]:
    if not table.is_ruled and all(typeface.is_code(line) for row in table.rows for cell in row for line in cell):
        return []
    rows = [
        [Cell(_cell_blocks(lines, right, typeface)) for lines, (_, right) in zip(row, table.columns, strict=True)]
        for row in table.rows
    ]
    if _is_numbered_list(table):
        for _, cell in rows:
            for block in cell.blocks:
                block.kind, block.depth = ITEM if block is cell.blocks[0] else PARAGRAPH, 1
        return [block for _, cell in rows for block in cell.blocks]
    if _is_glossary(table):
        for row in rows:
            for cell, kind in zip(row, (TERM, DEFINITION), strict=True):
                for block in cell.blocks:
                    block.kind, block.depth = kind, 1
    elif len(rows) > 1:
        are_titles = all(len(lines) < 3 and not any(has_ended(line.text) for line in lines) for lines in table.rows[0])
        for cell in rows[0]:
            cell.is_header = table.has_rule_under_first_row and len(rows) > 2 and are_titles
        return table_blocks(rows)
    return [block for row in rows for cell in row for block in cell.blocks]


def _is_numbered_list(table: Table) -> bool:
    """With no stop after its numbers."""
    numbers = [" ".join(line.text for line in row[0]) for row in table.rows]
    return len(table.columns) == 2 and not table.is_ruled and numbers == [str(at + 1) for at in range(len(numbers))]


def _is_glossary(table: Table) -> bool:
    """Terms in the margin of their definitions."""
    if (
        len(table.columns) != 2
        or table.has_rule_under_first_row
        or all(cell[0].is_bold for cell in table.rows[0] if cell)
    ):
        return False
    return any(line.text.count(" ") > 2 for row in table.rows for line in row[1])


def _cell_blocks(lines: list[Line], right: float, typeface: Typeface) -> list[Block]:
    paragraphs: list[list[Line]] = []
    for own in paragraphs_of(lines, right, typeface):
        if paragraphs and _goes_on_in_cell(paragraphs[-1][-1], own[0], typeface):
            paragraphs[-1] += own
        else:
            paragraphs.append(own)
    return [block for own in paragraphs for block in _blocks(Text(own))]


def _goes_on_in_cell(last: Line, line: Line, typeface: Typeface) -> bool:
    """A cell's lines are too short to show whether they are full, and it may go on over the page."""
    if has_ended(last.text) or MARKER.match(line.text):
        return False
    is_next = (" " in last.text or is_cut(last)) if line.page > last.page else typeface.is_tight(last, line)
    return is_next and (is_cut(last) or line.text[0].islower() or line.text[0] == "(" or last.text.count(" ") > 4)


def _is_program(text: Text, typeface: Typeface) -> bool:
    is_typed = text.kind != HEADING and all(map(typeface.is_code, text.lines))
    return is_typed and not is_prose("\n".join(line.text for line in text.lines))


def _blocks(text: Text, depth: int = 0) -> list[Block]:
    paragraph = Paragraph()
    for line in text.lines:
        paragraph.wrap(line.page)
        paragraph.write(line.marked, line.page)
    return [Block(lines, text.kind, depth, text.indent) for lines in paragraph.finished()]
