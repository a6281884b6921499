"""Turning shards of lines into parsed sentences, here or in worker processes."""

import os
import signal
import sys
import threading
import time
from collections import deque
from collections.abc import Generator, Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from itertools import chain, islice
from typing import TYPE_CHECKING

import polars as pl
import psutil

from relsim.errors import RelsimError
from relsim.parsing.models import ParserModel
from relsim.readers.clean import clean
from relsim.readers.conll import read_parsed
from relsim.readers.parsed import Parsed, Problem
from relsim.readers.shards import Shard
from relsim.resources import ONE_THREAD

if TYPE_CHECKING:
    from relsim.parsing.pipeline import Parser

# loky replaces a worker that has grown this much. The parser bounds its own memory well below it.
_ENVIRONMENT = {**ONE_THREAD, "LOKY_MAX_MEMORY_LEAK_SIZE": "1.5e9"}
Outcome = tuple[Parsed | None, list[Problem]]


@lru_cache(maxsize=1)
def _parser(model: ParserModel) -> "Parser":
    from relsim.parsing.pipeline import Parser

    return Parser(str(model.folder), ner=model.ner)


def parse_lines(lines: pl.DataFrame, format: str, model: ParserModel | None) -> Outcome:
    """Parse rows of `source_id, block, line, text`, by the spaCy model if they are plain."""
    if model is None or format != "text":
        return read_parsed(lines, format) if len(lines) else (None, [])
    rows = clean(lines, model.folder / "vocab" / "strings.json")
    return _parser(model).parse(rows) if len(rows) else None, []


def parse_shards(
    shards: Iterable[Shard], model: ParserModel | None, processes: int
) -> Generator[tuple[Shard, Outcome]]:
    """Each shard with its outcome, in order. Only a few are read ahead."""
    shards = iter(shards)
    first = list(islice(shards, 2))
    if processes == 1 or len(first) < 2:
        for shard in chain(first, shards):
            yield shard, parse_lines(shard.take_lines(), shard.format, model)
        return

    # Unlike the standard library's, loky's workers do not run the user's script again.
    from loky import BrokenProcessPool, ProcessPoolExecutor

    pool = ProcessPoolExecutor(processes, initializer=_follow_parent, initargs=(os.getpid(),), env=_ENVIRONMENT)
    try:
        with _holding_ctrl_c():
            pool.submit(int)  # Starts the workers.
        submitted = ((s, pool.submit(parse_lines, s.take_lines(), s.format, model)) for s in chain(first, shards))
        in_flight = deque(islice(submitted, 2 * processes))
        while in_flight:
            shard, future = in_flight.popleft()
            outcome = future.result()
            in_flight.extend(islice(submitted, 1))
            yield shard, outcome
    except BrokenProcessPool as error:
        raise RelsimError(
            "A parser process died, perhaps for lack of memory. The same command resumes; try fewer --workers."
        ) from error
    finally:
        pool.shutdown(kill_workers=True)


@contextmanager
def _holding_ctrl_c() -> Iterator[None]:
    """A process that starts meanwhile inherits this, so Ctrl-C cannot break into its imports."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _follow_parent(parent: int) -> None:
    """Leave Ctrl-C to the parent, and do not outlive it."""

    def watch() -> None:
        # On Windows, getppid() goes on naming a parent that has died.
        while os.getppid() == parent and psutil.pid_exists(parent):
            time.sleep(0.2)
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()
