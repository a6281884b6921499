"""A document's table: where each cell stands, and which cells are its headers."""

from collections import defaultdict
from dataclasses import dataclass

from relsim.readers.blocks import CAPTION, CELL, HEADER, PARAGRAPH, Block, Place

_MAX_SPAN = 100
_MAX_HEADERS = 4  # Of one cell.


@dataclass
class Cell:
    blocks: list[Block]
    columns: int = 1
    rows: int = 1
    is_header: bool = False


def table_blocks(rows: list[list[Cell]]) -> list[Block]:
    """The blocks in reading order. A cell that spans rows is given in its first one only."""
    rows = list(rows)
    titles: list[Block] = []
    if len(rows) > 2 and _is_title(rows[0]) and _is_header_row(rows[0]):
        titles = rows.pop(0)[0].blocks
        for block in titles:
            block.kind = CAPTION
    blocks = [block for row in rows for cell in row for block in cell.blocks]
    top = _header_rows(rows)
    above: dict[int, list[Block]] = defaultdict(list)
    beside: dict[int, list[Block]] = defaultdict(list)
    taken_until: dict[int, int] = {}
    for at, row in enumerate(rows):
        column = 0
        for cell in row:
            while taken_until.get(column, 0) > at:
                column += 1
            columns = range(column, column + min(cell.columns, _MAX_SPAN))
            spanned = range(at, at + min(cell.rows, _MAX_SPAN))
            taken_until |= dict.fromkeys(columns, spanned.stop)
            links = [("column_header", header) for header in above[column][-_MAX_HEADERS:]]
            links += [("row_header", header) for header in beside[at][-_MAX_HEADERS:]]
            for block in cell.blocks:
                block.place, block.links = Place(blocks[0], at + 1, column + 1), list(links)
                if block.kind == PARAGRAPH and not block.depth:
                    block.kind = HEADER if at < top or cell.is_header else CELL
            if at < top:
                for each in columns:
                    above[each] += cell.blocks[:1]
            elif cell.is_header or not column:
                for each in spanned:
                    beside[each] += cell.blocks[:1]
            column = columns.stop
    return titles + blocks


def _header_rows(rows: list[list[Cell]]) -> int:
    for at, row in enumerate(rows):
        heads_group = at and _is_title(row) and row[0].columns >= sum(cell.columns for cell in rows[0])
        if heads_group or not _is_header_row(row):
            return at
    return min(1, len(rows) - 1)  # All its cells are bold.


def _is_title(row: list[Cell]) -> bool:
    return len(row) == 1 and row[0].columns > 1


def _is_header_row(row: list[Cell]) -> bool:
    filled = [cell for cell in row if cell.blocks]
    return bool(filled) and all(cell.is_header or cell.blocks[0].is_bold for cell in filled)
