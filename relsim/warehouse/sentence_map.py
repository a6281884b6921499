"""Handing the parse trees to Python, a few thousand whole sentences at a time, on all cores."""

from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor

import polars as pl

from relsim.warehouse.connection import Warehouse
from relsim.warehouse.files import identifier
from relsim.warehouse.steps import SentenceFunction, SentenceMap, Step

_SENTENCES_PER_TASK = 5_000
_TASKS_PER_QUERY = 10


def map_sentences(
    warehouse: Warehouse,
    parse_ids: pl.Series,
    function: Callable[[pl.DataFrame], pl.DataFrame],
    source: str = "nodes",
    columns: tuple[str, ...] = (),
) -> Iterator[pl.DataFrame]:
    """Give `function` these columns of the view `source`, or all of them, for these sentences."""
    from relsim.syntax.trees import apply_to_sentences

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
                running.append(pool.submit(apply_to_sentences, function, nodes[start:end]))
                if len(running) > 2 * threads:
                    yield running.popleft().result()
        yield from (future.result() for future in running)


def all_sentences(warehouse: Warehouse) -> pl.Series:
    return warehouse.table("parses", "parse_id").to_series()


def mapped_rows(warehouse: Warehouse, step: Step) -> Iterator[pl.DataFrame]:
    """What a step that is a sentence map finds."""
    assert step.sentence_map
    return mapped(warehouse, step.sentence_map, step.call(warehouse))


def mapped(warehouse: Warehouse, shape: SentenceMap, function: SentenceFunction | None) -> Iterator[pl.DataFrame]:
    yield shape.schema.to_frame()
    if function:
        sentences = all_sentences(warehouse) if function.sentences is None else function.sentences
        for found in map_sentences(warehouse, sentences, function.apply, shape.source, shape.columns):
            yield found.select(shape.schema.names()).cast(shape.schema)
