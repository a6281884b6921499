"""How much of the machine a job may take."""

import os
import re
from dataclasses import dataclass

from relsim.errors import RelsimError

GB = 10**9
DEFAULT_MEMORY = 6 * GB
MINIMUM_MEMORY = 1 * GB
WORKER_MEMORY = 0.7 * GB
PYTHON_MEMORY = 0.5 * GB
ONE_THREAD = dict.fromkeys(["POLARS_MAX_THREADS", "OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS"], "1")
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
    def array_threads(self) -> int:
        """For work in which each thread holds large arrays of its own."""
        return max(1, min(self.threads, int((self.memory or DEFAULT_MEMORY) // (1.2 * GB))))

    @property
    def parser_processes(self) -> int:
        room = (self.memory or _installed_memory() / 2) - PYTHON_MEMORY
        return self.workers or max(1, min(self.threads, int(room // WORKER_MEMORY)))

    @property
    def database_memory(self) -> int:
        """DuckDB's share. It overshoots its own limit, and Python needs room beside it."""
        budget = self.memory or min(DEFAULT_MEMORY, _installed_memory() * 0.6)
        return int(max(budget - PYTHON_MEMORY, PYTHON_MEMORY) * 0.65)

    def rows_in_memory(self, bytes_per_row: int) -> int:
        return self.database_memory // bytes_per_row


def _installed_memory() -> int:
    import psutil

    return psutil.virtual_memory().total


def _bytes(size: str) -> int:
    match = re.fullmatch(r"(\d+(?:\.\d+)?) ?([mgt]i?)b?", size.strip().lower())
    if not match:
        raise RelsimError(f"--memory takes a size such as 4GB or 1500MB, not {size!r}.")
    amount = int(float(match[1]) * _UNITS[match[2]])
    if amount < MINIMUM_MEMORY:
        raise RelsimError(f"--memory {size} is too little: relsim needs 1GB or more.")
    return amount
