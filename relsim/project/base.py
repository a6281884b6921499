"""What every part of the API shares: the file, and opening it with the right steps current."""

import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import polars as pl

from relsim.errors import RelsimError, unknown
from relsim.progress import Progress
from relsim.resources import Resources
from relsim.stages import asking, upkeep
from relsim.stages.catalogue import graph
from relsim.warehouse.connection import Warehouse
from relsim.warehouse.migrations import open_warehouse

if TYPE_CHECKING:
    from relsim.spark.engine import SparkEngine

_ENGINES = ("duckdb", "spark")
PathLike = str | os.PathLike[str]
Pairs = PathLike | pl.DataFrame | Sequence[Sequence[str]]


class ProjectBase:
    def __init__(
        self,
        path: PathLike | None = None,
        *,
        workers: int | None = None,
        memory: str | None = None,
        progress: Progress | None = None,
        engine: str = "duckdb",
        master: str | None = None,
        work_dir: PathLike | None = None,
    ) -> None:
        self.path = Path(path or os.environ.get("RELSIM_DB") or "relsim.duckdb").expanduser().absolute()
        self._resources = Resources.from_options(workers, memory)
        self._progress = progress or Progress()
        if engine.lower() not in _ENGINES:
            raise unknown("engine", engine, _ENGINES)
        if engine.lower() != "spark" and (master or work_dir):
            raise RelsimError("--master and --work-dir are for --engine spark.")
        if engine.lower() == "spark" and not (master and work_dir):
            raise RelsimError(
                "--engine spark needs --master, such as local[4], and --work-dir, a folder that all share."
            )
        self._cluster = (master, Path(work_dir)) if master and work_dir else None
        self._spark: SparkEngine | None = None

    @contextmanager
    def _engine(self) -> Iterator["SparkEngine | None"]:
        """Spark, if it was asked for. Nested uses share one session."""
        if self._cluster is None or self._spark:
            yield self._spark
            return
        from relsim.spark.engine import SparkEngine

        try:
            with SparkEngine(*self._cluster, self.path, self._resources) as self._spark:
                yield self._spark
        finally:
            self._spark = None

    def _open(self, *, write: bool = False, create: bool = False) -> AbstractContextManager[Warehouse]:
        return open_warehouse(self.path, graph(), self._resources, write=write, create=create)

    @contextmanager
    def _reading(self, *steps: str) -> Iterator[Warehouse]:
        """The database, read-only, with these steps current."""
        with self._open() as warehouse:
            upkeep.check_corpus(warehouse, self._progress)
            if upkeep.are_current(warehouse, steps):
                yield warehouse
                return
        with self._open(write=True) as warehouse:
            upkeep.refresh(warehouse, steps, self._progress)
        with self._open() as warehouse:
            yield warehouse

    def _reading_for(self, *models: str, also: Iterable[str] = ()) -> AbstractContextManager[Warehouse]:
        """As `_reading`, with what these models of `asked_pairs` need to be worked out for any pairs."""
        return self._reading(*asking.NEEDS, *graph().split_at("asked_pairs", models)[0], *also)

    def _consistent_pairs(self, pairs: Pairs, encoding: str) -> pl.DataFrame:
        from relsim.text.pair_files import consistent_labels

        return consistent_labels(as_pairs(pairs, encoding, labelled=True), name_of(pairs), self._progress)


def as_paths(paths: PathLike | Iterable[PathLike]) -> list[Path]:
    listed = [paths] if isinstance(paths, str | os.PathLike) else list(paths)
    if not listed or "" in listed:
        raise RelsimError("Name at least one file or folder.")
    return [Path(path).expanduser() for path in listed]


def as_pairs(pairs: Pairs, encoding: str, *, labelled: bool) -> pl.DataFrame:
    from relsim.text.pair_files import given_pairs, read_pairs

    if isinstance(pairs, str | os.PathLike):
        return read_pairs(Path(pairs), encoding, labelled=labelled)
    return given_pairs(pairs, labelled=labelled)


def name_of(pairs: Pairs | None) -> str:
    """What a message calls the pairs."""
    return str(pairs) if isinstance(pairs, str | os.PathLike) else "pairs"
