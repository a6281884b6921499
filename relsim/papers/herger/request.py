"""The subtree patterns of any pairs, whether the database holds them or not. Nothing here changes it."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

import polars as pl

from relsim.papers.herger.steps import REQUEST_NEEDS
from relsim.relations.request import distinct_pairs
from relsim.warehouse.build import aside
from relsim.warehouse.connection import Warehouse
from relsim.warehouse.graph import Graph


def _narrowed(table: str) -> str:
    return f"select * from {table} semi join asked_pairs using (a_id, b_id)"


@contextmanager
def asking(warehouse: Warehouse, pairs: pl.DataFrame, *, afresh: bool = False) -> Iterator[None]:
    """Make `asked_pairs` these rows of `x_id, y_id`, and `learned_patterns` and its sources hold just them.

    `afresh` ignores the stored counts, and extracts every pair from `parses`.
    """
    new_pairs = "select distinct a_id, b_id from asked_pairs"
    if not afresh:
        new_pairs += " anti join discovered_pairs using (a_id, b_id) anti join added_pairs using (a_id, b_id)"
    # The stored counts play the part of the discovered ones, and the new pairs that of the added ones.
    with aside(
        warehouse,
        "added_counts",
        "subtree_counts",
        "pair_totals",
        "learned_patterns",
        asked_pairs=distinct_pairs(pairs),
        discovered_counts=_narrowed("subtree_counts") + " limit 0" * afresh,
        added_pairs=new_pairs,
    ):
        yield


@contextmanager
def asking_for(warehouse: Warehouse, pairs: pl.DataFrame, *models: str, afresh: bool = False) -> Iterator[None]:
    """As `asking`, and with these models of `asked_pairs` worked out for the pairs."""
    _, steps = warehouse.graph.split_at("asked_pairs", models)
    with asking(warehouse, pairs, afresh=afresh), aside(warehouse, *steps):
        yield


def needs_of(graph: Graph, models: Iterable[str]) -> list[str]:
    """The steps that must be built before these models of `asked_pairs` can be worked out for any pairs."""
    return [*REQUEST_NEEDS, *graph.split_at("asked_pairs", models)[0]]
