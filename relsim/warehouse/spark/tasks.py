"""What runs on the executors: the local workers' functions, between Parquet files or Arrow batches."""

import os
import pickle
from collections.abc import Iterable, Iterator
from dataclasses import fields, replace
from functools import cache
from pathlib import Path
from typing import Any

import polars as pl

from relsim.errors import RelsimError
from relsim.parsing.models import ParserModel, find_model
from relsim.parsing.workers import parse_lines
from relsim.progress import Progress
from relsim.readers.parsed import Parsed, Problem
from relsim.syntax.trees import apply_to_sentences

_NODES_AT_ONCE = 100_000
Task = tuple[Path, str]  # A shard's folder, and its format.


@cache
def own_copy(model: ParserModel) -> ParserModel:
    """The driver's model on this machine: at the same path, or installed under the same name."""
    try:
        name = str(model.folder) if model.folder.is_dir() else model.name
        found = find_model(name, Progress(), ner=model.ner, download=False)
    except RelsimError as error:
        raise RelsimError(
            f"it lacks the spaCy model {model.name}. Install it there, or use a shared folder."
        ) from error
    if found.identity != model.identity:
        raise RelsimError(f"its spaCy model is {found.identity}, and the driver's {model.identity}.")
    return replace(model, folder=found.folder)


def parse_shard(task: Task, model: ParserModel | None) -> tuple[bool, list[Problem]]:
    """Parse the shard's lines into files beside them. Returns whether there are any, and the broken sentences."""
    folder, format = task
    parsed, problems = parse_lines(
        pl.read_parquet(folder / "lines.parquet", glob=False), format, model and own_copy(model)
    )
    for part in fields(Parsed) if parsed else ():
        # A task that Spark runs twice writes the same rows, and each file appears whole.
        draft = folder / f"{os.urandom(8).hex()}.tmp"
        getattr(parsed, part.name).write_parquet(draft)
        draft.replace(folder / f"{part.name}.parquet")
    return parsed is not None, problems


def read_shard(folder: Path) -> Parsed:
    return Parsed(*(pl.read_parquet(folder / f"{part.name}.parquet", glob=False) for part in fields(Parsed)))


def map_batches(pickled_function: Any, schema: pl.Schema, batches: Iterable[Any]) -> Iterator[Any]:
    """What a function finds in Arrow batches of nodes, which are sorted but may end in mid-sentence."""
    function = pickle.loads(pickled_function.value)
    for nodes in _whole_sentences(pl.DataFrame(batch) for batch in batches):
        found = apply_to_sentences(function, nodes).select(schema.names()).cast(schema)
        table = found.to_arrow(compat_level=pl.CompatLevel.oldest())
        yield from table.cast(_arrow_schema(schema)).to_batches(_NODES_AT_ONCE)


def _whole_sentences(frames: Iterable[pl.DataFrame]) -> Iterator[pl.DataFrame]:
    rest = None
    for frame in frames:
        rest = frame if rest is None else pl.concat([rest, frame])
        if len(rest) >= _NODES_AT_ONCE and (end := rest["parse_id"].search_sorted(rest["parse_id"][-1], side="left")):
            yield rest[:end]
            rest = rest[end:]
    if rest is not None and len(rest):
        yield rest


def _arrow_schema(schema: pl.Schema) -> Any:
    import pyarrow

    types = {
        pl.Int32: pyarrow.int32(),
        pl.Int64: pyarrow.int64(),
        pl.Boolean: pyarrow.bool_(),
        pl.String: pyarrow.string(),
    }
    return pyarrow.schema([(name, types[type(dtype)]) for name, dtype in schema.items()])


def spark_schema(schema: pl.Schema) -> Any:
    from pyspark.sql.pandas.types import from_arrow_schema

    return from_arrow_schema(_arrow_schema(schema))
