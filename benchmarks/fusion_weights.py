"""Learn the shipped weights of the fused similarity from WordNet, and write relsim/data/fusion.json.

Usage: python benchmarks/fusion_weights.py DATABASE WORDNET_FOLDER

For each sampled word, synonyms should beat its nearest kin (hypernyms, hyponyms, similar adjectives), those its
sisters, those the words that are merely related (antonyms, parts, and associates in the corpus), and those random
words. No similarity test set is read.
"""

import json
import random
from pathlib import Path

import numpy as np
import polars as pl
import typer
from wordnet import FILES, HOLONYM, HYPERNYM, HYPONYM, MERONYM, WordNet

from relsim.cli.terminal import TerminalProgress
from relsim.learn.ranker import PairwiseRanker
from relsim.resources import Resources
from relsim.stages.catalogue import graph
from relsim.stages.fusion_weights import DEFAULT_PARTS, MEASURES, PAPER_PARTS, WEIGHTS_FILE
from relsim.stages.parts import Parts
from relsim.stages.upkeep import refresh
from relsim.warehouse.connection import Warehouse
from relsim.warehouse.migrations import open_warehouse

TARGETS = {"NOUN": 2000, "VERB": 700, "ADJ": 500}
MIN_COUNT = 200
PER_LEVEL = 2
ASSOCIATES = """select term_id,
    list(other_id order by n * log2(n * (total / term_total) / other_total) desc, other_id)[:10]
    from window_counts where term_id in $ids and other_id in $ids group by term_id"""


def graded_pairs(warehouse: Warehouse, folder: Path) -> pl.DataFrame:
    chance = random.Random(0)
    rows = []
    for pos in FILES:
        net = WordNet(folder, pos)
        terms = warehouse.rows("select term, term_id from terms where pos = $pos and n >= $n", pos=pos, n=MIN_COUNT)
        ids = {term: term_id for term, term_id in sorted(terms) if net.senses[term]}
        words = {term_id: term for term, term_id in ids.items()}
        associates = dict(warehouse.rows(ASSOCIATES, ids=list(words)))
        for word in chance.sample(list(ids), min(TARGETS[pos], len(ids))):
            own = set(net.senses[word][:2])
            above = net.step(own, (*HYPERNYM, "&"))
            levels = [
                net.words(own, 2),
                net.words(above | net.step(own, HYPONYM), 1),
                net.words(net.step(above, (*HYPONYM, "&")), 1),
                net.words(net.step(own, (*MERONYM, *HOLONYM)), 2) | {words[i] for i in associates.get(ids[word], [])},
                set(chance.sample(list(ids), PER_LEVEL)),
            ]
            antonyms = net.words(net.step(own, ("!",)), 2)
            taken = {word} | antonyms
            for rank, members in enumerate(levels):
                chosen = sorted((members - taken) & set(ids))
                chosen = chance.sample(chosen, min(PER_LEVEL, len(chosen)))
                chosen += sorted(antonyms & set(ids))[:PER_LEVEL] if rank == 3 else []
                rows += [(ids[word], ids[other], -rank) for other in chosen]
                taken |= members
    return pl.DataFrame(rows, ["x_id", "y_id", "level"], orient="row")


def main(database: Path, wordnet: Path) -> None:
    with open_warehouse(database, graph(), Resources(), write=True) as warehouse:
        refresh(warehouse, [*MEASURES["default"], *MEASURES["fuse"]], TerminalProgress())
        pairs = graded_pairs(warehouse, wordnet)
        parts = Parts(warehouse, pairs["x_id"].to_numpy(), pairs["y_id"].to_numpy())
        values = parts.frame(dict.fromkeys(DEFAULT_PARTS + PAPER_PARTS))
    # Pairs of different words are compared too, so that scores mean the same for every word.
    groups = np.random.default_rng(0).integers(len(pairs) // 10, size=len(pairs))
    levels, weights = pairs["level"].to_numpy(), {}
    for measure, names in (("default", DEFAULT_PARTS), ("fuse", PAPER_PARTS)):
        features = values.select(names).to_numpy()
        ranker = PairwiseRanker().fit(features, levels, groups)
        # The positive weights sum to 1, so that no score exceeds 1 by much.
        scaled = ranker.coef_ / ranker.coef_.clip(0).sum()
        weights[measure] = {name: round(float(weight), 4) for name, weight in zip(names, scaled, strict=True)}
        print(f"{measure}: {ranker.score(features, levels, groups):.3f} of the judgements on {len(pairs):,} pairs")
    WEIGHTS_FILE.write_text(json.dumps(weights, indent=2) + "\n")


if __name__ == "__main__":
    typer.run(main)
