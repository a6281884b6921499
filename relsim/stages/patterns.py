"""The stages that walk the parse trees for subtree patterns and labelled paths."""

from functools import partial
from pathlib import Path

import polars as pl

from relsim.stages.walks import TEXT, walk_step
from relsim.warehouse.connection import Warehouse
from relsim.warehouse.steps import Walk, Walker

_PAIR = {"a_id": pl.Int32, "b_id": pl.Int32}
_SUBTREES = pl.Schema({**_PAIR, "pattern": pl.String, "inverse": pl.Boolean})
_SEED_SUBTREES = pl.Schema([*_SUBTREES.items(), ("ordinal", pl.Int32)])
_PATHS = pl.Schema(
    {
        **_PAIR,
        **dict.fromkeys(["path", "x_marks", "y_marks"], pl.String),
        **dict.fromkeys(["inverse", "denied"], pl.Boolean),
        "ordinal": pl.Int32,
    }
)
_NODES = ("parse_id", "ordinal", "start", "position", "head", "dep", "word", "pos", "term_id")


def _only_terms(nodes: pl.DataFrame, term_ids: pl.Series) -> pl.DataFrame:
    """`term_ids` are sorted."""
    places = term_ids.search_sorted(nodes["term_id"].fill_null(0)).clip(upper_bound=len(term_ids) - 1)
    return nodes.with_columns(pl.when(pl.col("term_id") == term_ids[places]).then("term_id"))


def _terms_of(pairs: pl.DataFrame) -> pl.Series:
    return pl.concat([pairs["a_id"], pairs["b_id"]]).unique().sort()


def _nouns(warehouse: Warehouse) -> pl.Series:
    return warehouse.table("common_nouns").to_series().sort()


def _pair_subtrees(pairs_table: str, warehouse: Warehouse) -> Walker | None:
    pairs = warehouse.table(pairs_table)
    if pairs.is_empty():
        return None
    from relsim.text.subtrees import Search, subtrees
    from relsim.text.trees import pair_keys

    params = warehouse.params()
    search = Search(int(params["min_pattern_tokens"]), int(params["max_pattern_tokens"]), pair_keys(pairs))
    paired = _terms_of(pairs)
    filler = ~pl.col("pos").is_in(["NOUN", "PROPN"]) & ~pl.col("word").is_in([".", "。"])
    return lambda nodes: subtrees(_only_terms(nodes, paired).with_columns(filler=filler), search)


def _seed_subtrees(warehouse: Warehouse) -> Walker | None:
    seeds, nouns = warehouse.table("seed_patterns")["pattern"].unique(), _nouns(warehouse)
    if seeds.is_empty() or nouns.is_empty():
        return None
    from relsim.text.subtrees import Search, subtrees
    from relsim.text.syntax import normalised

    words = seeds.str.split(" ")
    sizes = words.list.len().to_list()
    search = Search(min(sizes), max(sizes))
    # Unlike a subtree pattern, a seed may hold a noun, as in "X is a kind of Y".
    filler = pl.col("word").is_in(words.explode().implode())

    def walk(nodes: pl.DataFrame) -> pl.DataFrame:
        syntax = normalised(nodes)
        # A scheme may hang the "not" of "is not a fish" on either word, and only one of them is in the seed.
        denied = syntax.is_denied | (syntax.is_denied[syntax.heads] & (syntax.roles == "attr").to_numpy())
        stated = pl.Series(~(denied | syntax.is_asked))
        nodes = _only_terms(nodes, nouns).with_columns(pl.when(stated).then("term_id"), filler=filler & stated)
        return subtrees(nodes, search).filter(pl.col("pattern").is_in(seeds.implode()))

    return walk


def _noun_paths(warehouse: Warehouse) -> Walker | None:
    from relsim.text.paths import labelled_paths

    nouns = _nouns(warehouse)
    return (lambda nodes: labelled_paths(_only_terms(nodes, nouns))) if len(nouns) else None


def _other_paths(warehouse: Warehouse) -> Walker | None:
    pairs = warehouse.table("other_pairs")
    if pairs.is_empty():
        return None
    from relsim.text.paths import labelled_paths
    from relsim.text.trees import pair_keys

    terms, keys = _terms_of(pairs), pair_keys(pairs)
    return lambda nodes: labelled_paths(_only_terms(nodes, terms), keys)


_SUBTREE_CODE = (Path(__file__), TEXT / "subtrees.py")
_PATH_CODE = (Path(__file__), TEXT / "paths.py", TEXT / "syntax.py")
STAGES = [
    walk_step(
        "seed_subtrees",
        "Each match of a seed pattern.",
        Walk("nodes", _NODES, _seed_subtrees, _SEED_SUBTREES),
        reads=("common_nouns", "seed_patterns"),
        code=(*_SUBTREE_CODE, TEXT / "syntax.py"),
    ),
    *(
        walk_step(
            f"{group}_subtrees",
            f"Each subtree that holds one of {group}_pairs.",
            Walk("nodes", _NODES, partial(_pair_subtrees, f"{group}_pairs"), _SUBTREES, only),
            reads=(f"{group}_pairs",),
            params=("min_pattern_tokens", "max_pattern_tokens"),
            code=_SUBTREE_CODE,
        )
        for group, only in (("discovered", None), ("added", "added_pairs"))
    ),
    walk_step(
        "noun_paths",
        "Each labelled path between two common nouns.",
        Walk("nodes", (*_NODES, "lemma"), _noun_paths, _PATHS),
        reads=("common_nouns",),
        code=_PATH_CODE,
    ),
    walk_step(
        "other_paths",
        "Each labelled path that joins one of other_pairs.",
        Walk("nodes", (*_NODES, "lemma"), _other_paths, _PATHS, "other_pairs"),
        reads=("other_pairs",),
        code=_PATH_CODE,
    ),
]
