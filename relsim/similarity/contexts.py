"""The contexts of terms that syntax or the language decides."""

from collections.abc import Iterator

import polars as pl

from relsim.corpus.language import language_of
from relsim.syntax.arcs import arcs, list_neighbours
from relsim.warehouse.connection import Warehouse
from relsim.warehouse.steps import SentenceFunction


def find_arcs(_: Warehouse) -> SentenceFunction:
    return SentenceFunction(arcs)


def find_list_neighbours(_: Warehouse) -> SentenceFunction:
    return SentenceFunction(list_neighbours)


def contrast_patterns(warehouse: Warehouse) -> Iterator[pl.DataFrame]:
    grammar = language_of(warehouse).grammar
    rows = [*((*words, False) for words in grammar.contrasts), *((*words, True) for words in grammar.loose_contrasts)]
    yield pl.DataFrame(rows, {"opener": pl.String, "link": pl.String, "is_loose": pl.Boolean}, orient="row")
