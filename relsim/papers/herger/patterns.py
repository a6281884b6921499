"""Finding the subtree patterns of the candidate pairs."""

from collections.abc import Callable

import polars as pl

from relsim.syntax.subtrees import Search, subtrees
from relsim.syntax.trees import only_terms, pair_keys, terms_of
from relsim.terms.lookup import sentences_with_pairs
from relsim.warehouse.connection import Warehouse
from relsim.warehouse.steps import SentenceFunction


def find_discovered_subtrees(warehouse: Warehouse) -> SentenceFunction | None:
    pairs = warehouse.table("discovered_pairs")
    return SentenceFunction(_subtrees_of(warehouse, pairs)) if len(pairs) else None


def find_added_subtrees(warehouse: Warehouse) -> SentenceFunction | None:
    pairs = warehouse.table("added_pairs")
    if pairs.is_empty():
        return None
    return SentenceFunction(_subtrees_of(warehouse, pairs), sentences_with_pairs(warehouse, pairs)["parse_id"])


def _subtrees_of(warehouse: Warehouse, pairs: pl.DataFrame) -> Callable[[pl.DataFrame], pl.DataFrame]:
    params = warehouse.params()
    search = Search(int(params["min_pattern_tokens"]), int(params["max_pattern_tokens"]), pair_keys(pairs))
    paired = terms_of(pairs)
    filler = ~pl.col("pos").is_in(["NOUN", "PROPN"]) & ~pl.col("word").is_in([".", "。"])
    return lambda nodes: subtrees(only_terms(nodes, paired).with_columns(filler=filler), search)
