"""How much of the machine a job may take."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from relsim.errors import RelsimError

GB = 10**9
DEFAULT_MEMORY = 6 * GB
MINIMUM_MEMORY = 1 * GB
WORKER_MEMORY = 0.7 * GB
PYTHON_MEMORY = 0.5 * GB
ONE_THREAD = dict.fromkeys(["POLARS_MAX_THREADS", "OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS"], "1")
_OWN_CGROUPS, _CGROUPS = Path("/proc/self/cgroup"), Path("/sys/fs/cgroup")
_UNITS = {"m": 10**6, "g": GB, "t": 10**12, "mi": 2**20, "gi": 2**30, "ti": 2**40}


@dataclass(frozen=True)
class Resources:
    """The cores and the memory (in bytes, across all processes) that the user allows, if they said."""

    workers: int | None = None
    memory: int | None = None

    @classmethod
    def from_options(cls, workers: int | None, memory: str | None) -> "Resources":
        if workers is not None and workers < 1:
            raise RelsimError(f"--workers must be 1 or more, not {workers}.")
        return cls(workers, None if memory is None else _bytes(memory))

    @property
    def threads(self) -> int:
        if self.workers:
            return self.workers
        return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1

    @property
    def budget(self) -> int:
        """The bytes for all processes together."""
        usable = _usable_memory()
        return int(min(self.memory, usable * 0.9) if self.memory else min(DEFAULT_MEMORY, usable * 0.6))

    @property
    def array_threads(self) -> int:
        """For work in which each thread holds large arrays of its own."""
        return max(1, min(self.threads, int(self.budget // (1.2 * GB))))

    @property
    def parser_processes(self) -> int:
        return max(1, min(self.threads, int((self.budget - PYTHON_MEMORY) // WORKER_MEMORY)))

    @property
    def database_memory(self) -> int:
        """DuckDB's share. It overshoots its own limit, and Python needs room beside it."""
        return int(max(self.budget - PYTHON_MEMORY, PYTHON_MEMORY) * 0.65)

    def rows_in_memory(self, bytes_per_row: int) -> int:
        return self.database_memory // bytes_per_row


def _usable_memory() -> int:
    import psutil

    return min([psutil.virtual_memory().total, *_container_limits()])


def _container_limits() -> Iterator[int]:
    """The memory limits of this process's control groups and of those above them, in either version's layout."""
    for line in _OWN_CGROUPS.read_text().splitlines() if _OWN_CGROUPS.exists() else ():
        _, controllers, group = line.split(":", 2)
        folder, name = (_CGROUPS / controllers, "memory.limit_in_bytes") if controllers else (_CGROUPS, "memory.max")
        for level in [own := PurePosixPath(group.lstrip("/")), *own.parents]:
            with suppress(OSError, ValueError):  # No such file, or "max".
                yield int((folder / level / name).read_text())


def _bytes(size: str) -> int:
    match = re.fullmatch(r"(\d+(?:\.\d+)?) ?([mgt]i?)b?", size.strip().lower())
    if not match:
        raise RelsimError(f"--memory takes a size such as 4GB or 1500MB, not {size!r}.")
    amount = int(float(match[1]) * _UNITS[match[2]])
    if amount < MINIMUM_MEMORY:
        raise RelsimError(f"--memory {size} is too little: relsim needs 1GB or more.")
    return amount
