"""Time each reader on a usual file and on one of ten times its size, beside the parsing of the same text.

Usage: python -m benchmarks.reading CORPUS [--words 50000]
"""

import argparse
import html
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

import polars as pl
import psutil

from benchmarks.measure import sample_paragraphs
from benchmarks.tables import print_table
from relsim.parsing.models import ParserModel, find_model
from relsim.parsing.workers import parse_lines
from relsim.progress import Progress
from relsim.readers.formats import named_file
from relsim.readers.shards import shards_of
from tests.support.documents import FORMATS
from tests.support.reading import paragraph, run, word_file


def marked_up(paragraphs: list[str], heading: str, item: str, plain: str, bold: str) -> list[str]:
    """As in a manual: now and then a heading or a list, and a bold word in each paragraph."""
    parts = []
    for number, text in enumerate(paragraphs):
        first, _, rest = html.escape(text, quote=False).partition(" ")
        parts += [heading.format(first)] * (number % 8 == 0)
        parts.append((item if number % 8 > 4 else plain).format(f"{bold.format(first)} {rest}"))
    return parts


def word_manual(paragraphs: list[str]) -> bytes:
    heading, item = (
        paragraph("{}", properties=own)
        for own in ('<w:outlineLvl w:val="1"/>', '<w:numPr><w:numId w:val="1"/></w:numPr>')
    )
    bold = "</w:t></w:r>" + run("{}", "<w:b/>") + "<w:r><w:t>"
    return word_file("".join(marked_up(paragraphs, heading, item, paragraph("{}"), bold)))


FILES = {
    "a.html": lambda texts: "\n".join(marked_up(texts, "<h2>{}</h2>", "<ul><li>{}</ul>", "<p>{}</p>", "<b>{}</b>")),
    "a.md": lambda texts: "\n\n".join(marked_up(texts, "## {}", "- {}", "{}", "**{}**")),
    "a.docx": word_manual,
    "a.txt": "\n".join,
    **{name: FORMATS[name] for name in ("a.pdf", "wrapped.txt", "a.csv", "a.jsonl", "a.parquet")},
}


def cost(path: Path, page: Path, model: ParserModel) -> tuple[float, float, float]:
    """The seconds and the megabytes of reading, and the seconds of parsing on one core. `page` warms both up."""
    (warm,) = shards_of({1: named_file(page, "utf-8", None)})
    Path("/proc/self/clear_refs").write_text("5")  # Resets the peak.
    before, started = psutil.Process().memory_info().rss, time.perf_counter()
    lines = [shard.take_lines() for shard in shards_of({1: named_file(path, "utf-8", None)})]
    reading = time.perf_counter() - started
    peak = 1024 * int(Path("/proc/self/status").read_text().partition("VmHWM:")[2].split()[0])
    parse_lines(warm.take_lines(), "text", model)
    started = time.perf_counter()
    for each in lines:
        parse_lines(each, "text", model)
    return reading, (peak - before) / 1e6, time.perf_counter() - started


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--words", type=int, default=50_000)
    arguments = parser.parse_args()
    texts, model = sample_paragraphs(arguments.corpus, 10 * arguments.words), find_model("en_core_web_sm", Progress())
    rows = []
    with (
        tempfile.TemporaryDirectory() as folder,
        ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool,
    ):
        for name, save in FILES.items():
            paths = [Path(folder, f"{count}-{name}") for count in (9, len(texts) // 10, len(texts))]
            for path in paths:
                content = save(texts[: int(path.name.partition("-")[0])])
                path.write_bytes(content if isinstance(content, bytes) else content.encode())
            usual, large = (pool.submit(cost, path, paths[0], model).result() for path in paths[1:])
            rows.append(
                [
                    name,
                    f"{usual[0]:.3f}, {large[0]:.2f}",
                    f"{usual[1]:.0f}, {large[1]:.0f}",
                    f"{large[0] / large[2]:.2f}",
                ]
            )
    print_table("Reading", pl.DataFrame(rows, ["File", "Seconds", "MB", "Share of the time to parse it"], orient="row"))


if __name__ == "__main__":
    main()
