"""The stages that walk the parse trees for patterns."""

from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from pathlib import Path

import polars as pl

from relsim.warehouse.connection import Warehouse
from relsim.warehouse.steps import Step

_SENTENCES_PER_QUERY = 100_000
_SENTENCES_PER_TASK = 10_000
_NO_SUBTREES = pl.DataFrame(
    schema={
        "a_id": pl.Int32,
        "b_id": pl.Int32,
        "pattern": pl.String,
        "inverse": pl.Boolean,
        "ordinal": pl.Int32,
    }
)
_CODE = (Path(__file__), Path(__file__).parent.parent / "text" / "subtrees.py")


def walk_trees(
    warehouse: Warehouse, parse_ids: pl.Series, walk: Callable[[pl.DataFrame], pl.DataFrame]
) -> Iterator[pl.DataFrame]:
    """Give `walk` the nodes of these sentences, a few thousand whole sentences at a time, on all cores."""
    threads = warehouse.resources.threads
    running: deque[Future[pl.DataFrame]] = deque()
    with ThreadPoolExecutor(threads) as pool:
        for batch in parse_ids.sort().to_frame().iter_slices(_SENTENCES_PER_QUERY):
            ids = batch["parse_id"]
            with warehouse.lend(batch=batch):
                nodes = warehouse.query("batch_nodes", first=ids[0], last=ids[-1])
            starts = nodes["parse_id"].search_sorted(ids.gather_every(_SENTENCES_PER_TASK)).to_list()
            for start, end in zip(starts, [*starts[1:], len(nodes)], strict=True):
                running.append(pool.submit(walk, nodes[start:end]))
                if len(running) > 2 * threads:
                    yield running.popleft().result()
        yield from (future.result() for future in running)


def all_sentences(warehouse: Warehouse) -> pl.Series:
    return warehouse.frame("select parse_id from parses").to_series()


def _only_terms(term_ids: pl.Series) -> pl.Expr:
    return pl.when(pl.col("term_id").is_in(term_ids.implode())).then("term_id")


def _pair_subtrees(pairs_table: str, warehouse: Warehouse) -> Iterator[pl.DataFrame]:
    yield _NO_SUBTREES
    pairs = warehouse.table(pairs_table)
    if pairs.is_empty():
        return
    from relsim.text.subtrees import Search, pair_keys, subtrees

    params = warehouse.params()
    search = Search(int(params["min_pattern_tokens"]), int(params["max_pattern_tokens"]), pair_keys(pairs))
    paired = _only_terms(pl.concat([pairs["a_id"], pairs["b_id"]]).unique())
    filler = ~pl.col("pos").is_in(["NOUN", "PROPN"]) & ~pl.col("word").is_in([".", "。"])
    if pairs_table == "discovered_pairs":
        sentences = all_sentences(warehouse)
    else:
        with warehouse.lend(wanted=pairs):
            sentences = warehouse.query("sentences_with_pairs").to_series()
    yield from walk_trees(
        warehouse, sentences, lambda nodes: subtrees(nodes.with_columns(paired, filler=filler), search)
    )


def _seed_subtrees(warehouse: Warehouse) -> Iterator[pl.DataFrame]:
    yield _NO_SUBTREES
    seeds = warehouse.table("seed_patterns")["pattern"].unique()
    if seeds.is_empty():
        return
    from relsim.text.subtrees import Search, subtrees

    words = seeds.str.split(" ")
    sizes = words.list.len().to_list()
    search = Search(min(sizes), max(sizes))
    nouns = _only_terms(warehouse.table("common_nouns").to_series())
    # Unlike a subtree pattern, a seed may hold a noun, as in "X is a kind of Y".
    filler = pl.col("word").is_in(words.explode().implode())

    def walk(nodes: pl.DataFrame) -> pl.DataFrame:
        found = subtrees(nodes.with_columns(nouns, filler=filler), search)
        return found.filter(pl.col("pattern").is_in(seeds.implode()))

    yield from walk_trees(warehouse, all_sentences(warehouse), walk)


STAGES = [
    Step(
        "seed_subtrees",
        "stream",
        "Each match of a seed pattern.",
        reads=("common_nouns", "nodes", "parses", "seed_patterns"),
        run=_seed_subtrees,
        code=_CODE,
    ),
    *(
        Step(
            f"{group}_subtrees",
            "stream",
            f"Each subtree that holds one of {group}_pairs.",
            reads=(f"{group}_pairs", "form_terms", "nodes", "parses"),
            params=("min_pattern_tokens", "max_pattern_tokens"),
            run=partial(_pair_subtrees, f"{group}_pairs"),
            code=_CODE,
        )
        for group in ("discovered", "added")
    ),
]
