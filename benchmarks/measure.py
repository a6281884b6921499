"""What the benchmarks share: sampling a corpus, and timing a command with all of its processes."""

import random
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

import psutil

from relsim.readers.files import open_text
from relsim.readers.formats import find_files

RELSIM = [sys.executable, "-m", "relsim"]


class Cost(NamedTuple):
    seconds: float
    gigabytes: float  # The peak of the resident memory, summed over the processes.


def run(*command: str | Path) -> Cost:
    started, peak = time.perf_counter(), 0
    process = psutil.Popen(command, stdout=subprocess.DEVNULL)
    while True:
        try:
            peak = max(peak, sum(each.memory_info().rss for each in [process, *process.children(True)]))
            status = process.wait(0.1)
            break
        except (psutil.TimeoutExpired, psutil.NoSuchProcess):
            continue
    if status:
        raise SystemExit(f"{command} failed")
    return Cost(time.perf_counter() - started, peak / 1e9)


def sample_paragraphs(corpus: Path, words: int) -> list[str]:
    """Paragraphs from all over the corpus, with single spaces, until they hold this many words."""
    lines = []
    for file in find_files([corpus], database=Path("none"))[0]:
        with open_text(file.path, "utf-8") as text:
            lines += [line for _, line in text.lines()]
    random.Random(0).shuffle(lines)
    sample = []
    while lines and words > 0:
        if tokens := lines.pop().split():
            sample.append(" ".join(tokens))
            words -= len(tokens)
    return sample
