"""A module of constants as a table of one row, so that SQL reads the same values as Python."""

from types import ModuleType

import polars as pl


def constants_row(module: ModuleType) -> pl.DataFrame:
    """Its numbers and strings, by their names in lower case. A fraction is a decimal of four places."""
    values = {
        name: value for name, value in vars(module).items() if name.isupper() and type(value) in (int, float, str)
    }
    return pl.DataFrame({name.lower(): [value] for name, value in values.items()}).cast({pl.Float64: pl.Decimal(18, 4)})
