"""What Python and SQL must agree on, as tables."""

from collections.abc import Iterator
from dataclasses import asdict

import polars as pl

from relsim.relation_types import TYPES
from relsim.warehouse.connection import Warehouse


def relation_types(_: Warehouse) -> Iterator[pl.DataFrame]:
    yield pl.DataFrame(
        asdict(each) | {"aliases": list(each.aliases), "is_symmetric": each.is_symmetric} for each in TYPES.values()
    )
