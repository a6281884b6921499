"""The default method's scores on BLESS, ROOT09 and EVALution, with labels and without.

Usage: python -m benchmarks.relations DATABASE GOLD_FOLDER
"""

import tempfile
from pathlib import Path

import polars as pl
import typer

from benchmarks.tables import print_table
from relsim import Project
from relsim.learn.metrics import memorised_relations, relation_scores, weighted_f1
from relsim.readers.pairs import read_pairs, split_files

STANDARD = {"BLESS": "bless/random-split", "ROOT09": "root09", "EVALution": "evalution"}


def without_labels(project: Project, file: Path) -> None:
    gold = read_pairs(file, labelled=True)
    found = project.predict(file).with_columns(gold=gold["relation"], seen=True)
    scores = relation_scores(found.with_columns(accepted=pl.concat_list("relation")))
    print_table("predict, with no labels", scores.select("relation", "precision", "recall", "f1"))
    judged = found.filter(pl.col("score") > 0).with_columns(right=pl.col("relation") == pl.col("gold"))
    bands = judged.group_by(band=(pl.col("score") * 10).floor() / 10).agg(pl.len(), pl.mean("score", "right"))
    error = ((bands["score"] - bands["right"]).abs() * bands["len"]).sum() / len(judged)
    print_table(f"Its calibration: the mean error is {error:.3f}", bands.sort("band"))


def standard_split(project: Project, folder: Path) -> tuple[float, float]:
    train, test = (read_pairs(folder / f"{name}.tsv", labelled=True) for name in ("train", "test"))
    with tempfile.TemporaryDirectory() as scratch:
        project.evaluate_relations(folder / "test.tsv", folder / "train.tsv", predictions=Path(scratch, "p.tsv"))
        found = pl.read_csv(Path(scratch, "p.tsv"), separator="\t", infer_schema=False)["relation"]
    return weighted_f1(test["relation"], found), weighted_f1(test["relation"], memorised_relations(train, test))


def main(database: Path, gold: Path) -> None:
    project = Project(database)
    without_labels(project, gold / "bless" / "nouns.tsv")
    scores = pl.concat(
        project.evaluate_relations(test, train) for train, test in split_files(gold / "bless" / "splits")
    )
    means = scores.group_by("relation").agg(pl.mean("precision", "recall", "f1", "seen_f1"), least=pl.min("f1"))
    print_table("evaluate relations: the mean of the de-lexicalized splits", means.sort("relation"))
    rows = [(name, *standard_split(project, gold / folder)) for name, folder in STANDARD.items()]
    print_table("Weighted F1 on the standard splits", pl.DataFrame(rows, ["set", "relsim", "no corpus"], orient="row"))


if __name__ == "__main__":
    typer.run(main)
