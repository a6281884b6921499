"""The paths of any pairs, whether the database holds them or not. Nothing here changes it."""

from collections.abc import Iterator
from contextlib import contextmanager

import polars as pl

from relsim.warehouse.build import aside
from relsim.warehouse.connection import Warehouse


def distinct_pairs(pairs: pl.DataFrame) -> pl.DataFrame:
    return (
        pairs.select(pl.col("x_id", "y_id").cast(pl.Int32))
        .filter(pl.col("x_id") != pl.col("y_id"))
        .unique()
        .with_columns(a_id=pl.min_horizontal("x_id", "y_id"), b_id=pl.max_horizontal("x_id", "y_id"))
    )


@contextmanager
def asking_paths(warehouse: Warehouse, pairs: pl.DataFrame) -> Iterator[None]:
    """Make `asked_pairs` these rows of `x_id, y_id` in both orders, with their `asked_paths`.

    It can be nested for some of these pairs, or for any pairs of common nouns, and then reads no sentence again.
    """
    both = pl.concat([pairs.select("x_id", "y_id"), pairs.select(x_id="y_id", y_id="x_id")])
    walk = [] if warehouse.is_temporary("other_paths") else ["other_paths"]
    with aside(warehouse, "other_pairs", *walk, "asked_paths", asked_pairs=distinct_pairs(both)):
        yield
