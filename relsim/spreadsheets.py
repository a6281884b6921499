"""Writing rows for a spreadsheet program, so that text stays text."""

from typing import IO

import polars as pl

_FORMULA = r"^('*[=+@-].)"
_MAX_CELL = 32_000


def defused(rows: pl.DataFrame) -> pl.DataFrame:
    """For CSV and TSV: an apostrophe before what a spreadsheet would take for a formula."""
    return rows.with_columns(pl.col(pl.String).str.replace(_FORMULA, "'$1"))


def restored(cell: str) -> str:
    """The text that `defused` made this cell from."""
    return cell[1:] if cell.startswith("'") and cell.lstrip("'")[:1] in tuple("=+@-") else cell


def write_sheet(rows: pl.DataFrame, stream: IO[bytes], widths: dict[str, int], choices: dict[str, list[str]]) -> None:
    """An xlsx file with a frozen header. `choices` gives columns a drop-down list, which allows other entries too."""
    from openpyxl import Workbook
    from openpyxl.styles import Alignment, Font, PatternFill
    from openpyxl.utils import get_column_letter
    from openpyxl.worksheet.datavalidation import DataValidation

    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = "review", "A2"
    text = pl.col(pl.String).str.replace_all(r"\p{Cc}", " ").str.head(_MAX_CELL)
    for row in [rows.columns, *rows.with_columns(text).iter_rows()]:
        sheet.append(list(row))
    wrapped = Alignment(wrap_text=True, vertical="top")
    for number, (name, cells) in enumerate(zip(rows.columns, sheet.iter_cols(), strict=True), 1):
        letter = get_column_letter(number)
        sheet.column_dimensions[letter].width = widths.get(name, 10)
        cells[0].font, cells[0].fill = Font(bold=True), PatternFill("solid", fgColor="DDE7F0")
        for cell in cells:
            cell.alignment = wrapped
            if isinstance(cell.value, str):
                cell.data_type, cell.number_format = "s", "@"
        if name in choices:
            sheet.add_data_validation(rule := DataValidation("list", formula1=f'"{",".join(choices[name])}"'))
            rule.add(f"{letter}2:{letter}{len(rows) + 2}")
    sheet.auto_filter.ref = sheet.dimensions
    book.save(stream)
