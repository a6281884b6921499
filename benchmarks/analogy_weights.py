"""Fit the weights with which `evaluate analogies` blends its evidence, on questions made from labelled pairs.

Usage: python benchmarks/analogy_weights.py DATABASE PAIR_FILE...

A question's stem and answer are two pairs of one relation from one file. In half of the questions the wrong
choices are pairs of other relations. In the other half, two of them join two left words or two right words of
the stem's relation. No analogy test is read.
"""

import random
from pathlib import Path

import numpy as np
import polars as pl
import typer
from sklearn.linear_model import LogisticRegression

from relsim.progress import Progress
from relsim.resources import Resources
from relsim.stages.analogies import likenesses, steps_for
from relsim.stages.catalogue import graph
from relsim.stages.upkeep import refresh
from relsim.text.analogy_files import STEM
from relsim.text.pair_files import read_pairs
from relsim.warehouse.migrations import open_warehouse

CHOICES = 4


def make_questions(files: list[Path], count: int) -> pl.DataFrame:
    """Rows as `read_analogies` gives them. The first choice is the right one."""
    chance = random.Random(0)
    sets = [read_pairs(file, labelled=True).filter(pl.col("relation") != "unrelated") for file in files]
    groups = [[rows.select("x", "y").rows() for rows in pairs.partition_by("relation")] for pairs in sets]
    rows: list[tuple[int, int, str, str]] = []
    while (question := len(rows) // (CHOICES + 1)) < count:
        own, *others = chance.sample(relations := chance.choice(groups), len(relations))
        stem, answer, one, two = chance.sample(own, 4)
        wrong = [chance.choice(chance.choice(others)) for _ in range(CHOICES - 1)]
        if question % 2:
            wrong[:2] = (one[0], two[0]), (one[1], two[1])
        if len({word for pair in (stem, answer, *wrong) for word in pair}) == 2 * (CHOICES + 1):
            rows += [(question, choice, *pair) for choice, pair in enumerate([stem, answer, *wrong], STEM)]
    no_pos = pl.lit(None, pl.String)
    return pl.DataFrame(rows, ["question", "choice", "x", "y"], orient="row").with_columns(x_pos=no_pos, y_pos=no_pos)


def main(database: Path, files: list[Path], questions: int = 1500) -> None:
    pairs = make_questions(files, questions)
    with open_warehouse(database, graph(), Resources(), write=True) as warehouse:
        refresh(warehouse, steps_for("default"), Progress())
        evidence = likenesses(warehouse, pairs)
    choices = evidence.to_numpy().reshape(questions, CHOICES + 1, -1)[:, 1:]
    margins = (choices[:, :1] - choices[:, 1:]).reshape(-1, evidence.width)
    sides = np.repeat([1, 0], len(margins))
    weights = LogisticRegression(C=1, fit_intercept=False).fit(np.vstack([margins, -margins]), sides).coef_[0]
    print({name: round(float(weight), 2) for name, weight in zip(evidence.columns, weights, strict=True)})
    print(f"accuracy on these questions: {((choices @ weights).argmax(axis=1) == 0).mean():.3f}")


if __name__ == "__main__":
    typer.run(main)
