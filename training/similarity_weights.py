"""Learn the shipped weights of the fused similarity from WordNet and Roget, and write the two files of weights.

Usage: python -m training.similarity_weights DATABASE WORDNET_FOLDER ROGET_GROUPS

In WordNet, a sampled word's synonyms should beat its nearest kin (hypernyms, hyponyms, similar adjectives), those its
sisters, those the words that are merely related (antonyms, parts, topics and causes), and those random
words. Roget gives the judgements of `evaluate ranking`. No similarity test set is read.
"""

import json
import random
from pathlib import Path

import numpy as np
import polars as pl
import typer

from relsim.cli.terminal import TerminalProgress
from relsim.evaluation.gold_files import read_levels
from relsim.evaluation.ranking import NEEDS, known_words, sample_judgements
from relsim.learn.ranker import PairwiseRanker
from relsim.papers.sun.measures import FUSE_COMPONENTS, FUSE_WEIGHTS_FILE, SunComponents
from relsim.pipeline import graph, refresh
from relsim.resources import Resources
from relsim.similarity.constants import DEFAULT_COMPONENTS
from relsim.similarity.score import WEIGHTS_FILE
from relsim.warehouse.connection import Warehouse
from relsim.warehouse.migrations import open_warehouse
from training.wordnet import FILES, HOLONYM, HYPERNYM, HYPONYM, MERONYM, WordNet

TARGETS = {"NOUN": 2000, "VERB": 700, "ADJ": 500}
MIN_COUNT = 200
PER_LEVEL = 2
LOOSE_TIES = (";c", "-c", "*", ">")  # Topic and member of a topic, entailment, and cause.


def graded_pairs(warehouse: Warehouse, folder: Path) -> pl.DataFrame:
    draw = random.Random(0)
    rows = []
    for pos in FILES:
        net = WordNet(folder, pos)
        terms = warehouse.table("terms", pos=pos).filter(pl.col("n") >= MIN_COUNT).select("term", "term_id").rows()
        ids = {term: term_id for term, term_id in sorted(terms) if net.senses[term]}
        for word in draw.sample(list(ids), min(TARGETS[pos], len(ids))):
            own = set(net.senses[word][:2])
            above = net.step(own, (*HYPERNYM, "&"))
            levels = [
                net.words(own, 2),
                net.words(above | net.step(own, HYPONYM), 1),
                net.words(net.step(above, (*HYPONYM, "&")), 1),
                net.words(net.step(own, (*MERONYM, *HOLONYM, *LOOSE_TIES)), 2),
                set(draw.sample(list(ids), PER_LEVEL)),
            ]
            antonyms = net.words(net.step(own, ("!",)), 2)
            taken = {word} | antonyms
            for rank, members in enumerate(levels):
                chosen = sorted((members - taken) & set(ids))
                chosen = draw.sample(chosen, min(PER_LEVEL, len(chosen)))
                chosen += sorted(antonyms & set(ids))[:PER_LEVEL] if rank == 3 else []
                rows += [(ids[word], ids[other], -rank, pos) for other in chosen]
                taken |= members
    return pl.DataFrame(rows, ["x_id", "y_id", "level", "pos"], orient="row")


def roget_pairs(warehouse: Warehouse, path: Path) -> pl.DataFrame:
    thesaurus = read_levels(path)
    return pl.concat(
        sample_judgements(known_words(warehouse, thesaurus, pos, MIN_COUNT), count // 2, seed=1).with_columns(
            pos=pl.lit(pos)
        )
        for pos, count in TARGETS.items()
    )


def main(database: Path, wordnet: Path, roget: Path) -> None:
    with open_warehouse(database, graph(), Resources(), write=True) as warehouse:
        refresh(warehouse, NEEDS, TerminalProgress())
        graded = [graded_pairs(warehouse, wordnet), roget_pairs(warehouse, roget)]
        pairs = pl.concat(graded)
        components = SunComponents(warehouse, pairs["x_id"].to_numpy(), pairs["y_id"].to_numpy())
        values = components.frame(dict.fromkeys(DEFAULT_COMPONENTS + FUSE_COMPONENTS))
    # Pairs of different words are compared too, so that scores mean the same for every word.
    draw = np.random.default_rng(0)
    groups = np.concatenate([2 * draw.integers(len(rows) // 10, size=len(rows)) + i for i, rows in enumerate(graded)])
    levels = pairs["level"].to_numpy()
    in_class = pairs["pos"].to_numpy()[:, None] == np.array(list(FILES), object)
    for file, names in ((WEIGHTS_FILE, DEFAULT_COMPONENTS), (FUSE_WEIGHTS_FILE, FUSE_COMPONENTS)):
        # One column for each component and word class.
        features = (values.select(names).to_numpy()[:, :, None] * in_class[:, None]).reshape(len(pairs), -1)
        ranker = PairwiseRanker().fit(features, levels, groups)
        table = ranker.coef_.reshape(len(names), -1)
        table = (table / table.clip(0).sum(axis=0).max()).round(4).tolist()  # So that no score exceeds 1.
        weights = {name: dict(zip(FILES, row, strict=True)) for name, row in zip(names, table, strict=True)}
        file.write_text(json.dumps(weights, indent=2) + "\n")
        print(f"{file.name}: {ranker.score(features, levels, groups):.3f} of the judgements on {len(pairs):,} pairs")


if __name__ == "__main__":
    typer.run(main)
