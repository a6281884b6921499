"""Interrupt `relsim run` at random moments, and check that it resumes to the result of an unbroken run.

Usage: python -m benchmarks.kills CORPUS [--kills 50] [--seed 0]
"""

import os
import random
import signal
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path

import duckdb
import psutil
import typer

from relsim import Project
from tests.support.views import QUADRATIC, views

WAYS = ("kill -9", "Ctrl-C", "killed worker")


def start(corpus: Path, database: Path) -> psutil.Popen:
    command = [sys.executable, "-m", "relsim", "run", corpus, "--db", database, "--workers", "2"]
    return psutil.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True, start_new_session=True)


def interrupt(process: psutil.Popen, way: str) -> tuple[str, float]:
    """Returns the way that was open, and the seconds until the command and all of its processes were gone."""
    children, workers = process.children(recursive=True), []
    for child in children:
        with suppress(psutil.Error):
            workers += [child] * ("LokyProcess" in " ".join(child.cmdline()))
    way = "kill -9" if way == "killed worker" and not workers else way
    started = time.monotonic()
    if way == "Ctrl-C":
        os.killpg(process.pid, signal.SIGINT)
    else:
        with suppress(psutil.NoSuchProcess):
            (workers[0] if way == "killed worker" else process).kill()
    process.wait()
    while any(map(is_alive, children)):
        assert time.monotonic() - started < 60, f"a process outlived {way}"
        time.sleep(0.02)
    return way, time.monotonic() - started


def is_alive(process: psutil.Process) -> bool:
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False


def progress_of(database: Path) -> int:
    """The sentences that are stored. It fails if the database does not open."""
    if not database.exists():
        return 0
    with duckdb.connect(database, read_only=True) as plain, suppress(duckdb.CatalogException):
        return plain.sql("select count(*) from stored_sentences").fetchall()[0][0]
    return 0


def trial(corpus: Path, folder: Path, kills: int, seed: int) -> list[tuple[str, float]]:
    """Each interruption's way, and its seconds."""
    started = time.monotonic()
    assert start(corpus, folder / "unbroken.duckdb").wait() == 0
    longest, expected = (time.monotonic() - started) / 2, views(Project(folder / "unbroken.duckdb"), QUADRATIC)
    draw, done = random.Random(seed), []
    while len(done) < kills:
        database, stored = folder / f"{len(done)}.duckdb", 0
        while True:
            process = start(corpus, database)
            with suppress(psutil.TimeoutExpired):
                status = process.wait(draw.uniform(0.1, longest) if len(done) < kills else None)
                assert status == 0, process.stderr.read()
                break
            done.append(interrupt(process, WAYS[len(done) % len(WAYS)]))
            errors = process.communicate()[1]
            assert "Traceback" not in errors or done[-1][0] == "kill -9", errors
            assert stored <= (stored := progress_of(database))
        assert views(Project(database), QUADRATIC) == expected
    return done


def main(corpus: Path, kills: int = 50, seed: int = 0) -> None:
    with tempfile.TemporaryDirectory() as folder:
        done = trial(corpus, Path(folder), kills, seed)
    print("Every resumed run gave the views of the unbroken one.")
    for way, count in Counter(way for way, _ in done).items():
        print(f"{way}: {count} times, all processes gone within {max(s for own, s in done if own == way):.2f} s")


if __name__ == "__main__":
    typer.run(main)
