"""What the Python API takes for files and for pairs."""

import os
from collections.abc import Iterable, Sequence
from pathlib import Path

import polars as pl

from relsim.errors import RelsimError

PathLike = str | os.PathLike[str]
Pairs = PathLike | pl.DataFrame | Sequence[Sequence[str]]


def as_paths(paths: PathLike | Iterable[PathLike]) -> list[Path]:
    listed = [paths] if isinstance(paths, str | os.PathLike) else list(paths)
    if not listed or "" in listed:
        raise RelsimError("Name at least one file or folder.")
    return [Path(path).expanduser() for path in listed]
