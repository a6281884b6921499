"""Building steps into the database, or on the side, where they change nothing."""

import io
import json
import shutil
import tempfile
import time
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Protocol

from relsim.params import Value, check_together, param_named
from relsim.progress import Progress
from relsim.warehouse.connection import Rows, SqlError, Warehouse
from relsim.warehouse.files import identifier, literal
from relsim.warehouse.fingerprints import Inputs, fingerprint, stale_steps, step_inputs
from relsim.warehouse.sentence_map import mapped_rows
from relsim.warehouse.steps import Step

_SENTENCES_PER_BATCH = 100_000
_BYTES_PER_GROUPED_ROW, _BYTES_PER_SORTED_ROW = 32, 80


class Engine(Protocol):
    """Something other than DuckDB that can run the heavy models."""

    def rows_of(self, warehouse: Warehouse, step: Step) -> AbstractContextManager[str]:
        """A SELECT for the step's rows."""


def drop_stale(warehouse: Warehouse) -> None:
    """Drop what is out of date, so that not even a plain DuckDB shell can take it for current."""
    recorded = set(warehouse.table("steps", "name", "fingerprint").drop_nulls()["name"])
    if not recorded:
        return
    present = warehouse.relations()
    stale = recorded & set(stale_steps(warehouse))
    for step in warehouse.graph.steps.values():
        if step.remembered and step.name in stale and step.name in present:
            _remember(warehouse, step.name, step.remembered)
    for name in stale & set(present):
        warehouse.execute(f"drop {present[name]} {identifier(name)}")
    stored = [name for name, step in warehouse.graph.steps.items() if step.kind != "ephemeral"]
    warehouse.run("forget_steps", stale=sorted(stale), known=stored)


def _remember(warehouse: Warehouse, name: str, table: str) -> None:
    columns = ", ".join(identifier(column) for column, *_ in warehouse.rows(f"describe {identifier(table)}"))
    warehouse.delete(table)
    # Its tables are gone if someone dropped them in a shell. That must not stop the rebuild.
    with suppress(SqlError):
        warehouse.execute(f"insert into {identifier(table)} select {columns} from {identifier(name)}")
        warehouse.remember(table, "kept")


@contextmanager
def changing_inputs(warehouse: Warehouse) -> Iterator[None]:
    """A transaction that changes what steps read, and drops the steps that it makes stale."""
    with warehouse.transaction():
        yield
        drop_stale(warehouse)


def build(warehouse: Warehouse, targets: Iterable[str], progress: Progress, engine: Engine | None = None) -> list[str]:
    """Bring the targets up to date, and return the names of the steps that were built."""
    needed = warehouse.graph.needed_for(targets)
    with warehouse.transaction():
        drop_stale(warehouse)
    stale, inputs = stale_steps(warehouse), step_inputs(warehouse)
    steps = [step for step in needed if step.name in stale]
    if steps:
        # Frees the blocks of dropped tables for their successors.
        warehouse.execute("checkpoint")
    for step in steps:
        with progress.task(step.name):
            _build_step(warehouse, step, inputs[step.name], engine)
    return [step.name for step in steps]


def _build_step(warehouse: Warehouse, step: Step, inputs: Inputs, engine: Engine | None) -> None:
    started = time.perf_counter()
    name = identifier(step.name)
    engine = engine if step.heavy else None
    with (engine.rows_of if engine else _query_of)(warehouse, step) as query, warehouse.transaction():
        if step.compressed or step.partitioned:
            columns = ", ".join(
                f"{identifier(column)} {type}{' using compression zstd' * (column == step.compressed)}"
                for column, type, *_ in warehouse.rows(f"describe {query}")
            )
            warehouse.execute(f"create table {name} ({columns})")
            for part in _partitions(warehouse, step) if step.partitioned and not engine else [query]:
                warehouse.execute(f"insert into {name} {part}")
        else:
            warehouse.execute(f"create {step.kind} {name} as {query}")
        warehouse.execute(f"comment on {step.kind} {name} is {literal(step.meaning)}")
        for column, meaning in step.columns.items():
            warehouse.execute(f"comment on column {name}.{identifier(column)} is {literal(meaning)}")
        warehouse.run(
            "record_step",
            name=step.name,
            fingerprint=fingerprint(inputs),
            inputs=json.dumps(inputs),
            seconds=time.perf_counter() - started,
        )


def _partitions(warehouse: Warehouse, step: Step) -> list[str]:
    """The step's query on each part of its parent, such that DuckDB can group and sort a part in its memory."""
    (parent,) = step.reads
    # DuckDB does not always push a filter down through a grouping, so the parent itself is narrowed.
    return [
        f"with {identifier(parent)} as (from main.{identifier(parent)} where {condition}) from ({step.query})"
        for condition in _cuts(warehouse, parent, step.partitioned or "")
    ]


def _cuts(warehouse: Warehouse, parent: str, column: str) -> list[str]:
    room, quoted = warehouse.resources.rows_in_memory, identifier(column)
    if warehouse.rows(f"describe select {quoted} from {identifier(parent)}")[0][1] == "VARCHAR":
        parts = 1 + warehouse.count(parent) // room(_BYTES_PER_GROUPED_ROW)
        return [f"hash({quoted}) % {parts} = {part}" for part in range(parts)]
    # Ranges keep the table in the column's order.
    ends = warehouse.query("partition_ranges", table=parent, column=f"^{column}$", rows=room(_BYTES_PER_SORTED_ROW))
    return [f"{quoted} between {low} and {high}" for low, high in ends.iter_rows()]


@contextmanager
def with_overrides(warehouse: Warehouse, *steps: str, **overrides: Rows | str) -> Iterator[None]:
    """Run `steps` again on the side, with `overrides` (rows, or another relation) for the relations of those names.

    Temporary relations hide stored ones, so the same models serve pairs that the database does not hold.
    Whatever else they read stays as it is stored.
    """
    with ExitStack() as stack:
        for name, rows in overrides.items():
            view = f"select * from {identifier(rows)}" if isinstance(rows, str) else None
            stack.enter_context(warehouse.temporary(name, view or rows, "view"))
        for name in steps:
            step = warehouse.graph.steps[name]
            with _query_of(warehouse, step) as query:
                stack.enter_context(warehouse.temporary(name, query, step.kind.replace("ephemeral", "table")))
        yield


@contextmanager
def _query_of(warehouse: Warehouse, step: Step) -> Iterator[str]:
    """A SELECT for the step's rows, with any Python that it needs already run."""
    parents = [parent for parent in warehouse.graph.steps.values() if parent.name in step.reads]
    with ExitStack() as stack:
        try:
            for parent in parents:
                if parent.kind == "ephemeral" and not warehouse.is_temporary(parent.name):
                    stack.enter_context(_staged(warehouse, parent, parent.name))
            if step.function:
                stack.enter_context(_staged(warehouse, step, "staged_rows"))
            yield step.query or "select * from staged_rows"
        except SqlError as error:
            raise SqlError(f"Could not build {step.name}: {error}") from error


@contextmanager
def _staged(warehouse: Warehouse, step: Step, name: str) -> Iterator[None]:
    """Run a Python step or an ephemeral model. Its rows wait in Parquet files, since they may not fit in memory."""
    warehouse.scratch.mkdir(mode=0o700, exist_ok=True)
    folder = Path(tempfile.mkdtemp(dir=warehouse.scratch))
    try:
        (_run_in_python if step.function else _run_in_batches)(warehouse, step, folder)
        with warehouse.lend_parquet(name, folder):
            yield
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def _run_in_python(warehouse: Warehouse, step: Step, folder: Path) -> None:
    frames = mapped_rows(warehouse, step) if step.sentence_map else step.call(warehouse)
    # The step's arrays need the room that DuckDB would keep as a cache.
    with warehouse.within_memory(warehouse.resources.database_memory // 2):
        for part, frame in enumerate(frames):
            frame.write_parquet(buffer := io.BytesIO(), compression="lz4", statistics=False)
            (folder / f"{part:06}.parquet").write_bytes(buffer.getbuffer())


def _run_in_batches(warehouse: Warehouse, model: Step, folder: Path) -> None:
    """Joins within sentences are quick while their hash tables fit in the processor's cache, and never spill."""
    last = warehouse.query("last_parse").item()
    for first in range(0, last + 1, _SENTENCES_PER_BATCH):
        batch = f"parse_id between {first} and {first + _SENTENCES_PER_BATCH - 1}"
        with warehouse.temporary(
            "nodes", f"select * from ({warehouse.graph.steps['nodes'].query}) where {batch}", "view"
        ):
            file = literal(str(folder / f"{first:012}.parquet"))
            warehouse.execute(f"copy ({model.query}) to {file} (format parquet, compression lz4)")


def set_param(warehouse: Warehouse, name: str, text: Value) -> None:
    param = param_named(name)
    values = {**warehouse.params(), param.name: param.parse(text)}
    check_together(values)
    with changing_inputs(warehouse):
        warehouse.execute(f"update params set {param.name} = $value", value=values[param.name])
