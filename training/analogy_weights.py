"""Fit the weights with which `evaluate analogies` blends its evidence, on questions made from WordNet.
It writes relsim/evaluation/analogy_weights.json.

Usage: python -m training.analogy_weights DATABASE WORDNET_FOLDER

A question's stem and answer are two pairs of one relation. In half of the questions they may come from any field,
and the wrong choices are pairs of other relations. In the other half they come from one field, such as animals, and
two wrong choices join two left words or two right words of the same kind. No analogy test is read.
"""

import json
import random
from collections import defaultdict
from pathlib import Path

import numpy as np
import polars as pl
import typer
from sklearn.linear_model import LogisticRegression

from relsim.evaluation.analogies import WEIGHTS_FILE, likenesses, steps_for
from relsim.evaluation.analogy_files import STEM
from relsim.pipeline import graph, refresh
from relsim.progress import Progress
from relsim.resources import Resources
from relsim.warehouse.connection import Warehouse
from relsim.warehouse.migrations import open_warehouse
from training.wordnet import FILES, WordNet

CHOICES = 4
MIN_COUNT = 100
POINTERS = ("@", "~", "@i", "!", "&", "%p", "#p", "%m", "#m", "%s", "#s", "*", ">", ";c")
FAMILIAR = Path(__file__).with_name("familiar_pairs.sql").read_text(encoding="utf-8")
Pair = tuple[str, str]


def related_pairs(warehouse: Warehouse, folder: Path) -> dict[tuple[str, ...], list[Pair]]:
    """Pairs of common words in their first senses, by part of speech, relation, and the fields of the two."""
    groups = defaultdict(list)
    known = set(warehouse.table("terms").filter(pl.col("n") >= MIN_COUNT)["term"].str.to_lowercase())
    for pos in FILES:
        net = WordNet(folder, pos)
        for word in sorted(known):
            for offset in net.senses[word][:1]:
                ties = [("synonym", offset), *(tie for tie in net.synsets[offset].pointers if tie[0] in POINTERS)]
                for relation, other in ties:
                    fields = net.synsets[offset].field, net.synsets[other].field
                    groups[pos, relation, *fields] += [
                        (word, y) for y in sorted(net.words({other}, 1) & known - {word})
                    ]
    # People ask about pairs that come to mind together, and most of WordNet's do not.
    listed = pl.DataFrame(sorted({pair for pairs in groups.values() for pair in pairs}), ["x", "y"], orient="row")
    with warehouse.lend(listed=listed):
        familiar = set(warehouse.rows(FAMILIAR))
    kept = {key: [pair for pair in pairs if pair in familiar] for key, pairs in groups.items()}
    return {key: pairs for key, pairs in kept.items() if len(pairs) >= 15}


def make_questions(groups: dict[tuple[str, ...], list[Pair]], count: int) -> pl.DataFrame:
    """Rows as `read_analogies` gives them. The first choice is the right one."""
    draw = random.Random(0)
    by_relation = defaultdict(list)
    for key in groups:
        by_relation[key[:2]].append(key)

    def any_pair(relation: tuple[str, ...]) -> Pair:
        return draw.choice(groups[draw.choice(by_relation[relation])])

    rows: list[tuple[int, int, str, str]] = []
    while (question := len(rows) // (CHOICES + 1)) < count:
        own, *others = draw.sample(list(by_relation), len(by_relation))
        others.sort(key=lambda other: other[0] != own[0] and draw.random() < 0.9)  # Mostly of one part of speech.
        listed = [any_pair(relation) for relation in [own, own, *others[: CHOICES - 1]]]
        if question % 2:
            stem, answer, one, two = draw.sample(groups[draw.choice(by_relation[own])], 4)
            listed[:4] = stem, answer, (one[0], two[0]), (one[1], two[1])
        if len({word for pair in listed for word in pair}) == 2 * len(listed):
            rows += [(question, choice, *pair) for choice, pair in enumerate(listed, STEM)]
    no_pos = pl.lit(None, pl.String)
    return pl.DataFrame(rows, ["question", "choice", "x", "y"], orient="row").with_columns(x_pos=no_pos, y_pos=no_pos)


def main(database: Path, wordnet: Path, questions: int = 2000) -> None:
    with open_warehouse(database, graph(), Resources(), write=True) as warehouse:
        refresh(warehouse, steps_for("default"), Progress())
        evidence = likenesses(warehouse, make_questions(related_pairs(warehouse, wordnet), questions))
    choices = evidence.to_numpy().reshape(questions, CHOICES + 1, -1)[:, 1:]
    margins = (choices[:, :1] - choices[:, 1:]).reshape(-1, evidence.width)
    sides = np.repeat([1, 0], len(margins))
    weights = LogisticRegression(C=10, fit_intercept=False).fit(np.vstack([margins, -margins]), sides).coef_[0]
    named = dict(zip(evidence.columns, weights.round(2).tolist(), strict=True))
    WEIGHTS_FILE.write_text(json.dumps(named, indent=2) + "\n")
    print(f"accuracy on these questions: {((choices @ weights).argmax(axis=1) == 0).mean():.3f}")


if __name__ == "__main__":
    typer.run(main)
