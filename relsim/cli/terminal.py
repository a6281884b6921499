"""Messages and progress, on stderr."""

import re
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from relsim.progress import Progress

_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_SECONDS_BETWEEN_LINES = 20


def printable(text: str) -> str:
    """The text on one line, with nothing in it that a terminal would obey."""
    return _CONTROLS.sub(lambda match: " " if match[0].isspace() else "\ufffd", text)


def say(message: str) -> None:
    sys.stderr.write(printable(message) + "\n")


def _clock(seconds: float) -> str:
    return f"{seconds:.1f} s" if seconds < 60 else f"{int(seconds // 60)} min {int(seconds % 60):02} s"


class TerminalProgress(Progress):
    """A bar on a terminal, and an occasional line in a log. Work that took a second leaves a line."""

    def note(self, message: str) -> None:
        say(message)

    @contextmanager
    def task(self, name: str, total: float | None = None) -> Iterator[Callable[[float], None]]:
        started = time.monotonic()
        with (_bar if sys.stderr.isatty() else _log)(name, total) as advance:
            yield advance
        if (seconds := time.monotonic() - started) >= 1:
            say(f"{name}: done in {_clock(seconds)}")


@contextmanager
def _bar(name: str, total: float | None) -> Iterator[Callable[[float], None]]:
    from rich import progress
    from rich.console import Console

    timing = [progress.TimeElapsedColumn()]
    left = [progress.TaskProgressColumn(), progress.TimeRemainingColumn(), "left"]
    columns = ["{task.description}", progress.BarColumn(), *(left if total else timing)]
    console = Console(stderr=True)
    with progress.Progress(*columns, console=console, transient=True, speed_estimate_period=120) as bar:  # type: ignore[arg-type]
        task = bar.add_task(name, total=total)
        yield lambda amount: bar.advance(task, amount)


@contextmanager
def _log(name: str, total: float | None) -> Iterator[Callable[[float], None]]:
    since, done_since, done = time.monotonic(), 0.0, 0.0

    def advance(amount: float) -> None:
        nonlocal since, done_since, done
        done += amount
        elapsed = time.monotonic() - since
        if total and elapsed >= _SECONDS_BETWEEN_LINES and done > done_since:
            left = (total - done) * elapsed / (done - done_since)
            say(f"{name}: {done / total:.0%}, {_clock(max(left, 0))} left")
            since, done_since = time.monotonic(), done

    yield advance
