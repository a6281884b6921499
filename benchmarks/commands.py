"""Time each command on a built database, as a whole process and through the Python API.

Usage: make bench-commands DB=DATABASE PAIRS=FILE
"""

import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median

import polars as pl
import typer

from benchmarks.measure import RELSIM
from benchmarks.tables import print_table
from relsim import Project

FILTERS = {
    "tokens": "lemma",
    **dict.fromkeys(["thesaurus", "similarities", "word_similarity"], "term"),
    **dict.fromkeys(["pair_patterns", "pair_lmi", "pair_features", "pair_stats", "pair_similarity", "relations"], "x"),
    "taxonomy": "narrower",
}


def timed(action: Callable[[], object], runs: int) -> float:
    seconds = []
    for _ in range(runs):
        started = time.perf_counter()
        action()
        seconds.append(time.perf_counter() - started)
    return median(seconds)


def main(database: Path, pairs: Path, term: str = "guitar", kind: str = "instrument", stranger: str = "river") -> None:
    project, folder = Project(database), tempfile.TemporaryDirectory()
    out = Path(folder.name)
    project.sql("select x, y from pair_stats order by md5(x || y) limit 100000").write_csv(out / "many.csv")
    quick = [
        (["similar", term], lambda: project.similar(term)),
        (["relations", term], lambda: project.relations(term)),
        (["explain", term, kind], lambda: project.explain(term, kind)),
        (["explain", term, stranger], lambda: project.explain(term, stranger)),
        (["tree", kind], lambda: project.tree(kind)),
        (["terms"], project.terms),
        (["status"], project.status),
    ]
    for view, column in FILTERS.items():
        query = f"select * from {view} where {column} = '{term}'"
        quick.append((["sql", query, "--format", "csv"], lambda query=query: project.sql(query)))
    slow = [
        ["predict", pairs],
        ["export", "matrix", out / "m.npz", "--pairs", out / "many.csv"],
        *(["export", kind, out / name] for kind, name in [("relations", "a.csv"), ("review", "a.xlsx")]),
        *(["export", kind, out / name] for kind, name in [("graphml", "a.graphml"), ("skos", "a.ttl")]),
        ["report", out / "a.html"],
    ]

    def command(arguments: list, runs: int) -> float:
        whole = [*RELSIM, *arguments, "--db", database]
        return timed(lambda: subprocess.run(whole, check=True, capture_output=True), runs)

    imports = timed(lambda: subprocess.run([sys.executable, "-c", "import duckdb, polars"], check=True), 5)
    rows = [
        (" ".join(arguments[:3]).removesuffix(" --format"), command(arguments, 5), timed(call, 3))
        for arguments, call in quick
    ]
    rows += [
        (" ".join(a for a in arguments[:2] if isinstance(a, str)), command(arguments, 1), None) for arguments in slow
    ]
    print(f"Python takes {imports:.2f} s to import DuckDB and polars.")
    print(f"The report has {(out / 'a.html').stat().st_size:,} bytes.\n")
    print_table("Seconds", pl.DataFrame(rows, ["command", "whole", "in Python"], orient="row"))


if __name__ == "__main__":
    typer.run(main)
