"""The subtree patterns of any pairs, whether the database holds them or not. Nothing here changes it."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import polars as pl

from relsim.papers.herger.steps import REQUEST_NEEDS
from relsim.relations.constants import PAIR
from relsim.relations.request import distinct_pairs
from relsim.warehouse.build import with_overrides
from relsim.warehouse.connection import Query, Warehouse
from relsim.warehouse.graph import Graph


@dataclass(frozen=True)
class PatternRequest:
    """Stands for the time in which the thesis's models are those of some requested pairs."""

    warehouse: Warehouse

    def with_seen(self, pairs: pl.DataFrame) -> pl.DataFrame:
        """Add `seen` to some of the pairs: whether they have a subtree pattern."""
        seen = self.warehouse.query("seen_pairs", pairs="requested_pairs", totals="pair_totals")
        return pairs.join(seen, on=PAIR, how="left", maintain_order="left").with_columns(
            pl.col("seen").fill_null(False)
        )


@contextmanager
def requesting(
    warehouse: Warehouse, pairs: pl.DataFrame, *models: str, afresh: bool = False
) -> Iterator[PatternRequest]:
    """Make `requested_pairs` these rows of `x_id, y_id`, and work out their patterns and these models for them.

    `afresh` ignores the stored counts, and extracts every pair from `parses`.
    """
    pairs = distinct_pairs(pairs)
    # The stored counts play the part of the discovered ones, and the new pairs that of the added ones.
    with with_overrides(
        warehouse,
        *("added_counts", "subtree_counts", "pair_totals", "learned_patterns"),
        *warehouse.graph.split_at("requested_pairs", models)[1],
        requested_pairs=pairs,
        discovered_counts=Query("stored_counts", pairs=pairs.clear() if afresh else pairs),
        added_pairs=Query("uncounted_pairs", pairs=pairs, afresh=afresh),
    ):
        yield PatternRequest(warehouse)


def needs_of(graph: Graph, models: Iterable[str]) -> list[str]:
    """The steps that must be built before these models of `requested_pairs` can be worked out for any pairs."""
    return [*REQUEST_NEEDS, *graph.split_at("requested_pairs", models)[0]]
