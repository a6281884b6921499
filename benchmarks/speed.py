"""The whole job and its steps, each beside its peer in one run.

Usage: make bench CORPUS=FOLDER [WORDS=8000000]
"""

import os
import tempfile
from pathlib import Path

import polars as pl
import typer

from benchmarks import peers
from benchmarks.measure import RELSIM, run, sample_paragraphs
from benchmarks.tables import print_table
from relsim import Project
from relsim.pipeline import graph

MODEL = "en_core_web_sm"
VECTORS = ("thesaurus", "dependency_vectors", "window_vectors", "coordination_vectors")
PAGE_WORDS = 500


def step_seconds(database: Path) -> dict[str, float]:
    return dict(Project(database).sql("select name, seconds from steps").rows())


def vector_seconds(database: Path) -> float:
    """All that lies between the stored tokens and the thesaurus and vectors, multiword terms included."""
    seconds = step_seconds(database)
    return sum(seconds.get(step.name, 0) for step in graph().needed_for(VECTORS))


def saved(folder: Path, name: str, paragraphs: list[str]) -> Path:
    (folder / f"{name}.txt").write_text("\n".join(paragraphs), encoding="utf-8")
    return folder / f"{name}.txt"


def main(corpus: Path, words: int = 8_000_000, spacy_share: float = 1.0) -> None:
    """To save time, spaCy may parse only a share of the shuffled paragraphs. Its seconds are then scaled up."""
    sample = sample_paragraphs(corpus, words * 101 // 100)
    paragraphs, more = sample[: len(sample) * 100 // 101], sample[len(sample) * 100 // 101 :]
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        text, whole, tenth = saved(folder, "sample", paragraphs), folder / "whole.duckdb", folder / "tenth.duckdb"
        # The first run on a machine compiles, and leaves the result on disk.
        small = saved(folder, "tenth", paragraphs[: len(paragraphs) // 10])
        run(*RELSIM, "run", saved(folder, "warm", paragraphs[:4000]), "--db", folder / "warm.duckdb")
        page = saved(folder, "page", [" ".join(" ".join(more).split()[:PAGE_WORDS])])
        pages = [run(*RELSIM, "run", page, "--db", folder / f"page{i}.duckdb").seconds for i in range(3)]
        rows = [("run on one page", sorted(pages)[1], "spaCy", sorted(peers.spacy_page(page, MODEL) for _ in pages)[1])]

        job = run(*RELSIM, "run", text, "--db", whole)
        ingest = run(*RELSIM, "ingest", text, "--db", folder / "ingest.duckdb")
        run(*RELSIM, "run", small, "--db", tenth)
        growth = pl.DataFrame(
            [
                (name, step_seconds(tenth)[name], seconds)
                for name, seconds in step_seconds(whole).items()
                if seconds > 0.5
            ],
            ["step", "a tenth", "all"],
            orient="row",
        )
        tokens, loading, parsing = peers.spacy_tokens(paragraphs[: int(spacy_share * len(paragraphs))], MODEL)
        spacy_seconds = loading + parsing / spacy_share
        same = peers.agreement(whole, tokens)
        ours, plain = peers.pattern_extraction(whole)
        rows += [
            ("run", job.seconds, "spaCy", spacy_seconds),
            ("ingest", ingest.seconds, "spaCy", spacy_seconds),
            ("thesaurus and vectors", vector_seconds(whole), "gensim", peers.skip_gram(whole, folder)),
            ("pattern extraction", ours, "plain Python", plain),
        ]
        edges, size = Project(whole).summary()["taxonomy_edges"].item(), whole.stat().st_size
        added = run(*RELSIM, "run", text, saved(folder, "more", more), "--db", whole)
        rows.append(("run with 1% more text", added.seconds, "spaCy on all", spacy_seconds))
        print(f"{words:,} words, {os.cpu_count()} cores, {edges:,} edges in the taxonomy")
        print(f"{same:.3%} of {len(tokens):,} tokens are the same as spaCy; peak {job.gigabytes:.1f} GB")
        print(f"The file has {size / 1e6:.0f} MB, and {whole.stat().st_size / 1e6:.0f} MB after the second build\n")

    times = pl.DataFrame(rows, ["what", "relsim", "peer", "its seconds"], orient="row")
    print_table("Seconds", times.with_columns(ratio=pl.col("relsim") / pl.col("its seconds")))
    print_table("Growth", growth.with_columns(ratio=pl.col("all") / pl.col("a tenth")).sort("ratio", descending=True))


if __name__ == "__main__":
    typer.run(main)
