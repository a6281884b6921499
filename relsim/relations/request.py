"""The paths of any pairs, whether the database holds them or not. Nothing here changes it."""

from dataclasses import dataclass

import polars as pl

from relsim.relations.steps import PATHS
from relsim.warehouse.connection import Query, Warehouse


def distinct_pairs(pairs: pl.DataFrame) -> pl.DataFrame:
    return (
        pairs.select(pl.col("x_id", "y_id").cast(pl.Int32))
        .filter(pl.col("x_id") != pl.col("y_id"))
        .unique()
        .with_columns(a_id=pl.min_horizontal("x_id", "y_id"), b_id=pl.max_horizontal("x_id", "y_id"))
    )


@dataclass(frozen=True)
class PathRequest:
    """Some pairs, in both orders, with all of their paths."""

    warehouse: Warehouse
    pairs: pl.DataFrame  # x_id, y_id, a_id, b_id
    other_paths: pl.DataFrame  # The rows that path_counts lacks, since a word of their pair is no common noun.

    @classmethod
    def of(cls, warehouse: Warehouse, pairs: pl.DataFrame) -> "PathRequest":
        """For rows of `x_id, y_id`."""
        pairs, found = both_orders(pairs), PATHS.schema.to_frame()
        if len(others := warehouse.query("other_pairs", pairs=pairs)):
            # Only this needs numba.
            from relsim.relations.paths import paths_of_pairs

            found = pl.concat(paths_of_pairs(warehouse, others))
        return cls(warehouse, pairs, warehouse.query("counted_paths", paths=found))

    def with_pairs(self, pairs: pl.DataFrame) -> "PathRequest":
        """For some of these pairs, and any pairs of common nouns. No sentence is read again."""
        pairs = both_orders(pairs)
        return PathRequest(self.warehouse, pairs, self.other_paths.join(pairs, on=["a_id", "b_id"], how="semi"))

    def paths(self, *, denied_too: bool = True) -> Query:
        """The pairs' rows of path_counts."""
        return Query("requested_paths", pairs=self.pairs, other_paths=self.other_paths, denied_too=denied_too)


def both_orders(pairs: pl.DataFrame) -> pl.DataFrame:
    return distinct_pairs(pl.concat([pairs.select("x_id", "y_id"), pairs.select(x_id="y_id", y_id="x_id")]))
