"""Our version of the tables in chapter 4 of Herger 2014, as Markdown.

Usage: python -m benchmarks.thesis_tables DATABASE GOLD_FOLDER

GOLD_FOLDER holds bless/nouns.tsv, bless/splits/*/{train,test}.tsv and analogies/*.jsonl.
"""

from pathlib import Path

import polars as pl
import typer

from benchmarks.tables import print_table
from relsim import Project
from relsim.cli.terminal import TerminalProgress
from relsim.readers.pairs import split_files

TITLES = {
    "funnel": "Table 4.1: the pipeline as filters",
    "pruning": "Table 4.5: pruning",
    "splits": "Table 4.7: lexicalized and de-lexicalized splits",
    "values": "Table 4.8: binary and continuous values",
    "corpora": "Table 4.9: two parts of the corpus",
    "sets": "Table 4.10: evaluation sets",
    "ablation": "Table 4.13: ablation",
    "multiclass": "Table 4.14: multiclass",
    "confusion": "Figure 4.5: confusion",
    "patterns": "Table 4.25: the strongest patterns",
}


def show(title: str, rows: pl.DataFrame) -> None:
    if "setting" in rows.columns:
        cell = pl.format("{} / {} / {}", *(pl.col(name).round(2) for name in ("precision", "recall", "f1")))
        rows = rows.with_columns(cell=cell).pivot("relation", index="setting", values="cell")
        title += " (precision / recall / F1)"
    print_table(title, rows)


def main(database: Path, gold: Path) -> None:
    project = Project(database, progress=TerminalProgress())
    bless, splits = gold / "bless" / "nouns.tsv", split_files(gold / "bless" / "splits")

    scores = pl.concat(project.evaluate_relations(test, train, method="thesis") for train, test in splits)
    means = scores.group_by("relation").agg(pl.mean("precision", "recall", "f1", "seen_f1", "coverage"))
    show("evaluate relations --method thesis: the mean of the splits", means.sort("relation"))

    for name, rows in project.experiments(bless, TITLES, splits=splits).items():
        show(TITLES[name], rows)
    analogies = [
        project.evaluate_analogies(file, method=method).select(
            pl.lit(file.stem).alias("set"), pl.lit(method).alias("method"), pl.all()
        )
        for file in sorted((gold / "analogies").glob("*.jsonl"))
        for method in ("thesis", "default")
    ]
    show("Table 4.15: analogies", pl.concat(analogies))
    show("Table 4.16: clustering", project.evaluate_clusters(bless))


if __name__ == "__main__":
    typer.run(main)
