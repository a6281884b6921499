"""What Python and SQL must agree on, as tables."""

from collections.abc import Iterator

import polars as pl

from relsim.languages import schemes
from relsim.warehouse.connection import Warehouse


def label_names(_: Warehouse) -> Iterator[pl.DataFrame]:
    yield pl.DataFrame(list(schemes()["names"].items()), ["dep", "name"], orient="row")
