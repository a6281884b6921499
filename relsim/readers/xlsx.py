"""Excel's workbooks, through openpyxl."""

import warnings
from datetime import datetime, time
from pathlib import Path
from typing import Any

from relsim.errors import RelsimError
from relsim.readers.delimited import Row
from relsim.readers.files import check_zip


def read_sheets(path: Path) -> dict[str, list[Row]]:
    """The rows of each sheet, by its title, with each cell as a person sees it."""
    from openpyxl import load_workbook

    try:
        # openpyxl warns of each feature that it would lose if it saved the file.
        with path.open("rb") as stream, warnings.catch_warnings(action="ignore"):
            check_zip(path, stream)
            return {sheet.title: _rows(sheet) for sheet in load_workbook(stream, read_only=True, data_only=True)}
    except RelsimError:
        raise
    except Exception as error:  # On a damaged file, openpyxl raises whatever its code runs into.
        raise RelsimError(f"Cannot read {path} as a spreadsheet: {error}.") from error


def _rows(sheet: Any) -> list[Row]:
    sheet.reset_dimensions()  # Some programs understate them.
    return [Row(line, [_text(cell) for cell in cells]) for line, cells in enumerate(sheet.iter_rows(), 1) if cells]


def _text(cell: Any) -> str:
    from openpyxl.utils.escape import unescape

    if cell.value is None or cell.data_type == "e":
        return ""
    if isinstance(cell.value, datetime) and cell.value.time() == time():
        return str(cell.value.date())
    return unescape(str(cell.value)).encode(errors="replace").decode()
