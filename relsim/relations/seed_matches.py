"""Finding where the seed patterns match."""

import polars as pl

from relsim.corpus.language import language_of
from relsim.relations.seeds import seed_patterns
from relsim.syntax.normalise import normalised
from relsim.syntax.subtrees import Search, subtrees
from relsim.syntax.trees import only_terms
from relsim.terms.lookup import common_nouns
from relsim.warehouse.connection import Warehouse
from relsim.warehouse.steps import SentenceFunction


def find_seed_matches(warehouse: Warehouse) -> SentenceFunction | None:
    seeds, nouns = seed_patterns(warehouse), common_nouns(warehouse)
    if seeds.is_empty() or nouns.is_empty():
        return None
    words = seeds.str.split(" ")
    sizes = words.list.len().to_list()
    search = Search(min(sizes), max(sizes))
    # Unlike a subtree pattern, a seed may hold a noun, as in "X is a kind of Y".
    filler = pl.col("word").is_in(words.explode().implode())
    grammar = language_of(warehouse).grammar

    def matches(nodes: pl.DataFrame) -> pl.DataFrame:
        syntax = normalised(nodes, grammar)
        # A scheme may hang the "not" of "is not a fish" on either word, and only one of them is in the seed.
        denied = syntax.is_denied | (syntax.is_denied[syntax.heads] & (syntax.roles == "attr").to_numpy())
        stated = pl.Series(~(denied | syntax.in_question))
        nodes = only_terms(nodes, nouns).with_columns(pl.when(stated).then("term_id"), filler=filler & stated)
        return subtrees(nodes, search).filter(pl.col("pattern").is_in(seeds.implode()))

    return SentenceFunction(matches)
