"""The Spark engine. It runs the same models and the same functions as the local one, on a cluster."""

from pathlib import Path
from typing import NamedTuple

from relsim.arguments import PathLike
from relsim.errors import RelsimError, unknown

_ENGINES = ("duckdb", "spark")


class Cluster(NamedTuple):
    master: str
    work_dir: Path

    @classmethod
    def from_options(cls, engine: str, master: str | None, work_dir: PathLike | None) -> "Cluster | None":
        """None for the engine duckdb."""
        if engine.lower() not in _ENGINES:
            raise unknown("engine", engine, _ENGINES)
        if engine.lower() != "spark":
            if master or work_dir:
                raise RelsimError("--master and --work-dir are for --engine spark.")
            return None
        if not (master and work_dir):
            raise RelsimError(
                "--engine spark needs --master, such as local[4], and --work-dir, a folder that all share."
            )
        return cls(master, Path(work_dir))
