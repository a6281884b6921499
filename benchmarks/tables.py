"""Printing a table as Markdown."""

import polars as pl


def print_table(title: str, rows: pl.DataFrame) -> None:
    with pl.Config(
        tbl_formatting="MARKDOWN",
        tbl_hide_column_data_types=True,
        tbl_hide_dataframe_shape=True,
        tbl_rows=-1,
        tbl_cols=-1,
        tbl_width_chars=200,
        fmt_str_lengths=80,
        float_precision=3,
    ):
        print(f"## {title}\n\n{rows}\n", flush=True)
