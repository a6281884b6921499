"""Handing the parse trees to Python, a few thousand whole sentences at a time, on all cores."""

from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from pathlib import Path

import polars as pl

from relsim.warehouse.connection import Warehouse
from relsim.warehouse.files import identifier
from relsim.warehouse.steps import Step, Walk

TEXT = Path(__file__).parent.parent / "text"
_SENTENCES_PER_TASK = 5_000
_TASKS_PER_QUERY = 10


def walk_trees(
    warehouse: Warehouse,
    parse_ids: pl.Series,
    walk: Callable[[pl.DataFrame], pl.DataFrame],
    source: str = "nodes",
    columns: tuple[str, ...] = (),
) -> Iterator[pl.DataFrame]:
    """Give `walk` these columns of the view `source`, or all of them, for these sentences."""
    from relsim.text.trees import walk_whole

    threads = warehouse.resources.threads
    # The range lets DuckDB skip the other tokens.
    query = f"""select {", ".join(map(identifier, columns)) or "*"} from {identifier(source)}
        semi join batch using (parse_id) where parse_id between $first and $last"""
    running: deque[Future[pl.DataFrame]] = deque()
    with ThreadPoolExecutor(threads) as pool:
        for batch in parse_ids.sort().to_frame().iter_slices(_SENTENCES_PER_TASK * _TASKS_PER_QUERY):
            ids = batch["parse_id"]
            with warehouse.lend(batch=batch):
                nodes = warehouse.frame(f"{query} order by parse_id, position", first=ids[0], last=ids[-1])
            starts = nodes["parse_id"].search_sorted(ids.gather_every(_SENTENCES_PER_TASK)).to_list()
            for start, end in zip(starts, [*starts[1:], len(nodes)], strict=True):
                running.append(pool.submit(walk_whole, walk, nodes[start:end]))
                if len(running) > 2 * threads:
                    yield running.popleft().result()
        yield from (future.result() for future in running)


def all_sentences(warehouse: Warehouse) -> pl.Series:
    return warehouse.frame("select parse_id from parses").to_series()


def walk_step(
    name: str, meaning: str, walk: Walk, *, reads: tuple[str, ...], code: tuple[Path, ...], **fields: tuple[str, ...]
) -> Step:
    """A stream of what `walk` finds."""
    return Step(
        name,
        "stream",
        meaning,
        reads=(*reads, walk.source, "parses", *(("form_terms", "folded_tokens") if walk.pairs else ())),
        params=fields.get("params", ()),
        run=partial(_run, walk),
        walk=walk,
        code=(*code, Path(__file__), TEXT / "trees.py"),
    )


def _run(walk: Walk, warehouse: Warehouse) -> Iterator[pl.DataFrame]:
    yield walk.schema.to_frame()
    if (walker := walk.prepare(warehouse)) is None:
        return
    if walk.pairs:
        with warehouse.temporary("wanted", f"select a_id, b_id from {identifier(walk.pairs)}"):
            sentences = warehouse.query("sentences_with_pairs").to_series()
    else:
        sentences = all_sentences(warehouse)
    for found in walk_trees(warehouse, sentences, walker, walk.source, walk.columns):
        yield found.select(walk.schema.names()).cast(walk.schema)
