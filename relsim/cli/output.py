"""Rows, on stdout."""

import json
import sys
from typing import TYPE_CHECKING, Any

from relsim.cli.app import OutputFormat
from relsim.cli.terminal import printable, say

if TYPE_CHECKING:
    import polars as pl


def write_line(text: str = "") -> None:
    sys.stdout.write(printable(text) + "\n")


def show(rows: "pl.DataFrame", format: OutputFormat, if_empty: str | None = None) -> None:
    import polars as pl

    if if_empty and rows.is_empty():
        say(if_empty)
    rows = pl.DataFrame([_plain_numbers(column) for column in rows])
    if format == OutputFormat.table:
        if len(rows) or not if_empty:
            _show_table(rows)
        return
    if format == OutputFormat.json:
        text = rows.write_json() + "\n"
    else:
        from relsim.spreadsheets import defused

        rows = defused(_as_text(rows, pl.List, pl.Struct))
        text = rows.write_csv(separator="," if format == OutputFormat.csv else "\t")
    sys.stdout.flush()
    sys.stdout.buffer.write(text.encode())


def _plain_numbers(column: "pl.Series") -> "pl.Series":
    """DuckDB sums integers into decimals, which JSON would get as strings."""
    import polars as pl

    if not isinstance(column.dtype, pl.Decimal):
        return column
    return column.cast(pl.Float64 if column.dtype.scale else pl.Int128)


def _as_text(rows: "pl.DataFrame", *types: type) -> "pl.DataFrame":
    import polars as pl

    return rows.with_columns(
        pl.Series(column.name, [_cell(value) for value in column.to_list()], pl.String)
        for column in rows
        if isinstance(column.dtype, types)
    )


def _cell(value: Any) -> str:
    if isinstance(value, float):
        return f"{value:.3f}" if value == 0 or abs(value) >= 0.001 else f"{value:.3g}"
    if isinstance(value, list | dict | bool):
        return json.dumps(value, ensure_ascii=False, default=str)
    return "" if value is None else str(value)


def _show_table(rows: "pl.DataFrame") -> None:
    from rich.cells import cell_len

    columns = []
    for column in rows:
        cells = [printable(text) for text in (column.name, *map(_cell, column.to_list()))]
        width = max(map(cell_len, cells))
        cells.insert(1, "-" * width)
        pads = (" " * (width - cell_len(cell)) for cell in cells)
        right = column.dtype.is_numeric()
        columns.append([pad + cell if right else cell + pad for cell, pad in zip(cells, pads, strict=True)])
    sys.stdout.writelines("  ".join(cells).rstrip() + "\n" for cells in zip(*columns, strict=True))
