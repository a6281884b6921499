"""Small tables that people type or save from a spreadsheet: TSV, CSV with commas or semicolons, and xlsx."""

import zipfile
import zlib
from collections.abc import Mapping
from pathlib import Path

import polars as pl

from relsim.errors import RelsimError
from relsim.readers.delimited import MAX_TITLE_ROWS, Row, delimited_rows, separator_of, usual_width
from relsim.readers.files import canonical_encoding, check_archive, check_zip, open_text
from relsim.readers.plain import tidy

_MAX_LINE = 100_000


def read_rows(path: Path, encoding: str, *, spaces_part: bool = True) -> list[Row]:
    """The rows that hold something, as text. Comments, which start with "# ", and empty columns are dropped.

    With `spaces_part`, spaces part the cells of a file that has no other separator.
    """
    rows = _sheet_rows(path) if path.suffix.lower() == ".xlsx" else _text_rows(path, encoding, spaces_part)
    tidied = pl.Series([row.cells for row in rows], dtype=pl.List(pl.String)).list.eval(tidy(pl.element()))
    rows = [row._replace(cells=cells) for row, cells in zip(rows, tidied.to_list(), strict=True) if any(cells)]
    rows = [row for row in rows if not (row.cells[0] == "#" or row.cells[0].startswith("# "))]
    used = sorted({column for row in without_title(rows) for column, cell in enumerate(row.cells) if cell})
    return [row._replace(cells=[row.cells[i] if i < len(row.cells) else "" for i in used]) for row in rows]


def find_header(rows: list[Row], names: Mapping[str, set[str]], needed: set[str]) -> tuple[int, dict[str, int]]:
    """How many rows the header and any title take, and the column of each field. (0, {}) without a header."""
    for index, row in enumerate(rows[:MAX_TITLE_ROWS]):
        cells = [cell.lower().lstrip("#").replace(" ", "").replace("_", "") for cell in row.cells]
        columns = {
            field: min(found)
            for field, aliases in names.items()
            if (found := [i for i, cell in enumerate(cells) if cell in aliases])
        }
        if needed <= set(columns):
            return index + 1, columns
    return 0, {}


def without_title(rows: list[Row]) -> list[Row]:
    """The rows of a table with no header, less leading ones that fill a single cell where others fill more."""
    first = next((i for i, row in enumerate(rows[:MAX_TITLE_ROWS]) if sum(map(bool, row.cells)) > 1), 0)
    return rows[first:]


def _text_rows(path: Path, encoding: str, spaces_part: bool) -> list[Row]:
    check_archive(path)
    with open_text(path, canonical_encoding(encoding)) as file:
        lines = []
        for number, line in file.lines(_MAX_LINE):
            if len(line) == _MAX_LINE:
                raise RelsimError(f"{path}:{number} has over {_MAX_LINE:,} characters, so it is no table's row.")
            if not line.isspace() and not line.startswith(("# ", "sep=", "```")):
                lines.append((number, line))
    texts = [line for _, line in lines]
    separator = separator_of(texts)
    if (uses := sum(separator in line for line in texts)) <= len(texts) / 2:
        if not spaces_part:
            separator = "\t"
        elif sum(" " in line.strip() for line in texts) > uses:
            return [Row(number, line.split(), " ") for number, line in lines]
    return list(delimited_rows(lines, separator, usual_width(texts, separator)))


def _sheet_rows(path: Path) -> list[Row]:
    from openpyxl import load_workbook

    try:
        with path.open("rb") as stream:
            check_zip(path, stream)
            sheet = load_workbook(stream, read_only=True, data_only=True).worksheets[0]
            values = enumerate(sheet.iter_rows(values_only=True), 1)
            return [Row(line, ["" if cell is None else str(cell) for cell in cells]) for line, cells in values]
    except (OSError, KeyError, ValueError, SyntaxError, EOFError, zipfile.BadZipFile, zlib.error) as error:
        raise RelsimError(f"Cannot read {path} as a spreadsheet: {error}.") from error
