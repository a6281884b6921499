"""Parsing shards and building heavy steps on Spark. Rows pass between steps as Parquet in the work folder."""

import hashlib
import re
import shutil
from collections.abc import Generator, Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from functools import cached_property, partial
from itertools import count, islice
from pathlib import Path
from typing import Any

from relsim.errors import RelsimError
from relsim.parsing.models import ParserModel
from relsim.parsing.workers import Outcome
from relsim.readers.shards import Shard
from relsim.resources import Resources
from relsim.warehouse.connection import Warehouse
from relsim.warehouse.files import identifier, literal
from relsim.warehouse.fingerprints import fingerprint, step_inputs
from relsim.warehouse.spark import session, tasks
from relsim.warehouse.steps import Step

_SHARDS_PER_CORE = 6
_SENTENCES_PER_PARTITION = 50_000


class SparkEngine:
    """Spark starts when there is first work for it. Use it as a context manager."""

    def __init__(self, master: str, work_dir: Path, database: Path, resources: Resources) -> None:
        if re.match(r"\w\w+:/", str(work_dir)):
            raise RelsimError(f"--work-dir takes a folder that all machines have mounted, not the URL {work_dir}.")
        session.check_setup(master)
        self._master, self._resources, self._stack = master, resources, ExitStack()
        self._folder = work_dir.expanduser().resolve() / f"relsim-{_digest(database)}"

    def __enter__(self) -> "SparkEngine":
        return self

    def __exit__(self, *_: object) -> None:
        # What is finished is in the database, so nothing here is needed to resume.
        self._stack.close()

    @cached_property
    def _spark(self) -> Any:
        shutil.rmtree(self._folder, ignore_errors=True)
        (self._folder / "local").mkdir(parents=True)
        self._stack.callback(shutil.rmtree, self._folder, ignore_errors=True)
        spark = self._stack.enter_context(session.started(self._master, self._folder / "local", self._resources))
        session.check_executors(spark, self._folder)
        return spark

    @contextmanager
    def _running(self, what: str) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            if type(error).__module__.startswith(("py4j", "pyspark")):
                raise RelsimError(
                    f"Spark could not {what}: {session.cause(error)} The same command resumes."
                ) from error
            raise

    def parse(self, shards: Iterable[Shard], model: ParserModel | None) -> Generator[tuple[Shard, Outcome]]:
        """As `parse_shards`, a wave of shards at a time."""
        context, handed_over = self._spark.sparkContext, map(self._hand_over, count(), shards)
        if model:
            session.check_executors(self._spark, self._folder, partial(tasks.own_copy, model))
        while wave := list(islice(handed_over, _SHARDS_PER_CORE * context.defaultParallelism)):
            given = [(folder, shard.format) for folder, shard in wave]
            with self._running("parse"):
                outcomes = context.parallelize(given, len(given)).map(partial(tasks.parse_shard, model=model)).collect()
            for (folder, shard), (has_rows, problems) in zip(wave, outcomes, strict=True):
                yield shard, (tasks.read_shard(folder) if has_rows else None, problems)
                shutil.rmtree(folder, ignore_errors=True)

    def _hand_over(self, number: int, shard: Shard) -> tuple[Path, Shard]:
        """Move the shard's text from memory to the work folder."""
        (folder := self._folder / f"shard-{number}").mkdir()
        shard.take_lines().write_parquet(folder / "lines.parquet")
        return folder, shard

    @contextmanager
    def rows_of(self, warehouse: Warehouse, step: Step) -> Iterator[str]:
        """Run a heavy model. Gives a SELECT by which DuckDB reads its rows, with its own types and order."""
        from relsim.warehouse.spark.dialect import for_spark

        prints = {name: fingerprint(inputs) for name, inputs in step_inputs(warehouse).items()}
        query, order = for_spark(step.query)
        target = self._place(step.name, prints)
        with self._running(f"build {step.name}"):
            self._spark.conf.set("spark.sql.shuffle.partitions", self._partitions(warehouse))
            offered: set[str] = set()
            for parent in (*step.reads, "params"):
                self._offer(warehouse, parent, prints, offered)
            self._spark.sql(query).write.mode("overwrite").parquet(f"file://{target}")
        with warehouse.lend_parquet("spark_rows", target):
            columns = ", ".join(
                f"{identifier(name)}::{type} as {identifier(name)}" for name, type in _types(warehouse, step)
            )
            yield f"select {columns} from spark_rows {order}"

    def _partitions(self, warehouse: Warehouse) -> int:
        sentences = warehouse.count("stored_sentences")
        return max(2 * self._spark.sparkContext.defaultParallelism, sentences // _SENTENCES_PER_PARTITION)

    def _place(self, name: str, prints: Mapping[str, str]) -> Path:
        # The stored tables do not change while steps are built.
        return self._folder / f"{name}-{prints.get(name, 'stored')}"

    def _offer(self, warehouse: Warehouse, name: str, prints: Mapping[str, str], offered: set[str]) -> None:
        """Let Spark's SQL read the relation `name`."""
        from relsim.warehouse.spark.dialect import for_spark

        if name in offered:
            return
        offered.add(name)
        step = warehouse.graph.steps.get(name)
        if step and step.sentence_map:
            self._offer(warehouse, step.sentence_map.source, prints, offered)
            rows = self._mapped(warehouse, step, self._place(name, prints))
        elif step and step.kind != "table":
            for parent in (*step.reads, "params"):
                self._offer(warehouse, parent, prints, offered)
            rows = self._spark.sql(for_spark(step.query)[0])
        else:
            if not (place := self._place(name, prints)).exists():
                options = "format parquet, file_size_bytes '128MB'"
                warehouse.execute(f"copy {identifier(name)} to {literal(str(place))} ({options})")
            rows = self._read(place)
        rows.createOrReplaceTempView(name)

    def _read(self, place: Path) -> Any:
        return self._spark.read.parquet("file://" + re.sub(r"[\[\]{}*?\\]", r"\\\g<0>", str(place)))

    def _mapped(self, warehouse: Warehouse, step: Step, place: Path) -> Any:
        from pyspark import cloudpickle

        shape = step.sentence_map
        assert shape
        schema = tasks.spark_schema(shape.schema)
        if (function := step.call(warehouse)) is None:
            return self._spark.createDataFrame([], schema)
        # Written out, or a model that reads the rows twice would run the function twice.
        nodes = self._spark.table(shape.source).select(*shape.columns)
        nodes = nodes.repartition(self._partitions(warehouse), "parse_id").sortWithinPartitions("parse_id", "position")
        shared = self._spark.sparkContext.broadcast(cloudpickle.dumps(function.apply))
        found = nodes.mapInArrow(partial(tasks.map_batches, shared, shape.schema), schema)
        found.write.mode("overwrite").parquet(f"file://{place}")
        shared.unpersist()
        return self._read(place)


def _types(warehouse: Warehouse, step: Step) -> list[tuple[str, str]]:
    """The columns that DuckDB would give the step."""
    with ExitStack() as stack:
        for parent in (warehouse.graph.steps.get(name) for name in step.reads):
            if parent and parent.kind == "ephemeral":
                rows = parent.sentence_map.schema.to_frame() if parent.sentence_map else parent.query
                stack.enter_context(warehouse.temporary(parent.name, rows, kind="view"))
        return [(name, type) for name, type, *_ in warehouse.rows(f"describe {step.query}")]


def _digest(path: Path) -> str:
    return hashlib.sha256(bytes(path)).hexdigest()[:12]
