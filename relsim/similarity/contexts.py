"""The contexts of terms that syntax or the language decides."""

from collections.abc import Iterator

import polars as pl

from relsim.corpus.language import language_of
from relsim.syntax.arcs import arcs, list_neighbours
from relsim.warehouse.connection import Warehouse
from relsim.warehouse.steps import SentenceFunction


def find_links(_: Warehouse) -> SentenceFunction:
    """Both kinds at once, since fetching the trees takes longer than searching them."""

    def links(nodes: pl.DataFrame) -> pl.DataFrame:
        items = list_neighbours(nodes).select(
            governor_id="other_id", label=pl.lit(None, pl.String), dependent_id="term_id"
        )
        return pl.concat([arcs(nodes), items])

    return SentenceFunction(links)


def contrast_patterns(warehouse: Warehouse) -> Iterator[pl.DataFrame]:
    grammar = language_of(warehouse).grammar
    rows = [*((*words, False) for words in grammar.contrasts), *((*words, True) for words in grammar.loose_contrasts)]
    yield pl.DataFrame(rows, {"opener": pl.String, "link": pl.String, "is_loose": pl.Boolean}, orient="row")
