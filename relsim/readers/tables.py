"""Small tables that people type or save from a spreadsheet: TSV, CSV with commas or semicolons, and xlsx."""

import re
from collections.abc import Mapping, Sequence
from itertools import zip_longest
from pathlib import Path
from typing import NamedTuple

import polars as pl

from relsim.errors import RelsimError
from relsim.readers.characters import tidy
from relsim.readers.delimited import (
    MAX_TITLE_ROWS,
    Row,
    delimited_rows,
    header_among,
    separator_of,
    usual_width,
    without_quoted,
)
from relsim.readers.files import canonical_encoding, check_archive, open_text
from relsim.readers.xlsx import read_sheets

_MAX_LINE = 100_000
_IN_A_NAME = re.compile(r"(?<=[\dN]),(?=[\dN,]{1,9}-[^\W\d])")  # As in 1,3-butadiene.
_NO_ROW = re.compile(r"\s*$|# |sep=|```|[ |:]*--[-|: ]*$")


class Header(NamedTuple):
    names: Mapping[str, Sequence[str]]  # Those that each field goes by, the surest first.
    needed: Sequence[str]

    def find(self, rows: list[Row]) -> tuple[int, dict[str, int]]:
        """How many rows the header and any title take, and the column of each field. (0, {}) without a header."""
        for index, row in enumerate(rows[:MAX_TITLE_ROWS]):
            cells = [cell.lower().lstrip("#").replace(" ", "").replace("_", "") for cell in row.cells]
            columns = {
                field: cells.index(name)
                for field, names in self.names.items()
                if (name := next((name for name in names if name in cells), None))
            }
            if set(self.needed) <= set(columns):
                return index + 1, columns
        return 0, {}


class Table(NamedTuple):
    name: str  # What a message calls it.
    rows: list[Row]


def read_tables(path: Path, encoding: str, header: Header, *, spaces_part: bool = True) -> list[Table]:
    """A text file's table, or those sheets of a workbook that have the header, or else its one sheet that could do."""
    tables = all_tables(path, encoding, header, spaces_part=spaces_part)
    if len(tables) < 2:
        return tables or [Table(str(path), [])]
    if headed := [table for table in tables if header.find(table.rows)[0]]:
        return headed
    wide = [table for table in tables if len(table.rows[0].cells) >= len(header.needed)]
    if len(wide) != 1:
        raise RelsimError(
            f"{path} has several sheets, and none has a header with {' and '.join(header.needed)}. "
            "Add one to the sheets to read."
        )
    return wide


def all_tables(path: Path, encoding: str, header: Header | None = None, *, spaces_part: bool = True) -> list[Table]:
    """Those that hold something. Comments, which start with "# ", and empty rows and columns are dropped.

    With `spaces_part`, spaces part the cells of a file that has no other separator.
    """
    is_workbook = path.suffix.lower() in (".xlsx", ".xlsm")
    sheets = read_sheets(path) if is_workbook else {"": _text_rows(path, encoding, header, spaces_part)}
    filled = {title: own for title, rows in sheets.items() if (own := _tidied(rows))}
    return [Table(f"{path}[{title}]" if len(filled) > 1 else str(path), rows) for title, rows in filled.items()]


def _tidied(rows: list[Row]) -> list[Row]:
    tidied = pl.Series([row.cells for row in rows], dtype=pl.List(pl.String)).list.eval(tidy(pl.element()))
    rows = [row._replace(cells=cells) for row, cells in zip(rows, tidied.to_list(), strict=True) if any(cells)]
    rows = [row for row, following in zip_longest(rows, rows[1:]) if not _is_comment(row, following)]
    used = sorted({column for row in without_title(rows) for column, cell in enumerate(row.cells) if cell})
    return [row._replace(cells=[row.cells[i] if i < len(row.cells) else "" for i in used]) for row in rows]


def _is_comment(row: Row, following: Row | None) -> bool:
    heads_numbers = row.cells[0] == "#" and following and following.cells[0].rstrip(".").isdecimal()
    return (row.cells[0] == "#" or row.cells[0].startswith("# ")) and not heads_numbers


def without_title(rows: list[Row]) -> list[Row]:
    """The rows of a table with no header, less leading ones that fill a single cell where others fill more."""
    first = next((i for i, row in enumerate(rows[:MAX_TITLE_ROWS]) if sum(map(bool, row.cells)) > 1), 0)
    return rows[first:]


def _text_rows(path: Path, encoding: str, header: Header | None, spaces_part: bool) -> list[Row]:
    check_archive(path)
    with open_text(path, canonical_encoding(encoding)) as file:
        lines = []
        for number, line in file.lines(_MAX_LINE):
            if len(line) == _MAX_LINE:
                raise RelsimError(f"{path}:{number} has over {_MAX_LINE:,} characters, so it is no table's row.")
            if not _NO_ROW.match(line):
                lines.append((number, line))
    texts = [line for _, line in lines]
    rows = without_quoted(texts)
    voting = [_IN_A_NAME.sub("", row) for row in rows]
    separator = separator_of(voting)
    if header and (
        found := header_among(
            texts[: 2 * MAX_TITLE_ROWS], lambda cells: len(cells) > 1 and header.find([Row(0, cells)])[0]
        )
    ):
        separator = found[1]
    elif (uses := sum(separator in row for row in voting)) <= len(rows) / 2:
        if not spaces_part:
            separator = "\t"
        elif sum(" " in row.strip() for row in rows) > uses:
            return [Row(number, line.split(), " ") for number, line in lines]
    return list(delimited_rows(lines, separator, usual_width(rows, separator), is_typed=True))
