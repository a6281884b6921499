"""Our version of Tables 2 to 5 and Figure 2 of Sun et al. 2013, as Markdown.

Usage: python -m benchmarks.sun_tables DATABASE THESAURUS WORDNET

English: the thesaurus is Roget's groups, and WORDNET is the folder of WordNet 3.0.
Chinese: the thesaurus is Cilin, and WORDNET is a file of pairs from the Chinese Open Wordnet.

It replaces the database's bootstrap seeds with WordNet pairs that hold no evaluated target word.
"""

from collections.abc import Callable
from functools import cache
from pathlib import Path

import numpy as np
import polars as pl
import typer

from benchmarks.tables import print_table
from relsim import Project
from relsim.cli.terminal import TerminalProgress
from relsim.evaluation.gold_files import read_levels
from relsim.evaluation.ranking import METHODS, compare, known_words, method_scores, sample_judgements
from relsim.papers.sun.measures import RELATIONS, SunComponents
from relsim.pipeline import graph
from relsim.readers.pairs import read_pairs
from relsim.resources import Resources
from relsim.terms.lookup import term_table
from relsim.warehouse.build import with_overrides
from relsim.warehouse.connection import Warehouse
from relsim.warehouse.migrations import open_warehouse
from training.wordnet import HYPERNYM, HYPONYM, MERONYM, WordNet

ASSOCIATIONS = ("count", "pmi", "jaccard", "lmi")
SHARES = (0.05, 0.1, 0.3, 0.6, 1.0)
MAX_SISTERS = 30
Oracle = Callable[[str, str, str], bool | None]  # Whether y is the relation of x, or None if a word is unknown.
Seed = tuple[str, str, str]


def english_wordnet(folder: Path) -> tuple[list[Seed], Oracle]:
    net = WordNet(folder, "NOUN")
    seeds = []
    for word, senses in list(net.senses.items()):
        own = set(senses[:1])
        above = net.step(own, HYPERNYM)
        sisters = net.words(net.step(above, HYPONYM) - own, 1)
        related = {
            "hypernym": net.words(above | net.step(above, HYPERNYM), 1),
            "meronym": net.words(net.step(own, MERONYM), 2),
            "sibling": sisters if len(sisters) <= MAX_SISTERS else set(),
        }
        seeds += [(word, other, relation) for relation, others in related.items() for other in sorted(others)]

    @cache
    def reach(word: str, relation: str) -> set[str]:
        own = set(net.senses[word])
        if relation == "hypernym":
            return net.closure(own, HYPERNYM)
        if relation == "meronym":  # A kind inherits its parts.
            return net.closure(own | reach(word, "hypernym"), MERONYM)
        return (above := net.step(own, HYPERNYM)) | net.step(above, HYPERNYM)

    def judge(x: str, y: str, relation: str) -> bool | None:
        x, y = x.lower(), y.lower()
        if not (net.senses[x] and net.senses[y]):
            return None
        return bool(reach(x, relation) & (reach(y, relation) if relation == "sibling" else set(net.senses[y])))

    return seeds, judge


def listed_wordnet(path: Path) -> tuple[list[Seed], Oracle]:
    pairs = read_pairs(path, labelled=True).select("x", "y", pl.col("relation").str.extract("(hypernym|meronym)"))
    kinds = pairs.filter(relation="hypernym").unique()
    small_kinds = kinds.filter(pl.len().over("y") <= MAX_SISTERS)
    sisters = small_kinds.join(small_kinds, on="y").select("x", y="x_right", relation=pl.lit("sibling"))
    seeds = pl.concat([pairs, sisters]).unique().sort(pl.all()).rows()
    known, words = set(seeds), {word for seed in seeds for word in seed[:2]}
    return seeds, lambda x, y, relation: (x, y, relation) in known if {x, y} <= words else None


def relation_quality(warehouse: Warehouse, judged: pl.DataFrame, judge: Oracle) -> pl.DataFrame:
    """Table 4, on the target words: no seed holds them."""
    names = dict(warehouse.rows("select term_id, term from terms"))
    backwards = {"hyponym": "hypernym", "holonym": "meronym"}
    table: dict[str, list[str]] = {"relation": list(RELATIONS)}
    for share in SHARES:
        words = warehouse.query("relation_words", terms=term_table(judged["x_id"]), count=10, share=share)
        cells = []
        for relation in RELATIONS:
            pairs = [(names[x], names[y]) for x, _, y in words.filter(relation=relation).iter_rows()]
            predictions = [
                judge(y, x, backwards[relation]) if relation in backwards else judge(x, y, relation) for x, y in pairs
            ]
            known = [prediction for prediction in predictions if prediction is not None]
            cells.append(f"{len(pairs)} words, {np.mean(known):.0%} right" if known else f"{len(pairs)} words")
        table[f"top {share:.0%}"] = cells
    return pl.DataFrame(table)


def main(database: Path, thesaurus: Path, wordnet: Path, targets: int = 200, min_count: int | None = None) -> None:
    project = Project(database, progress=TerminalProgress())
    project.build()
    with open_warehouse(database, graph(), Resources()) as warehouse:
        judged = sample_judgements(known_words(warehouse, read_levels(thesaurus), "NOUN", min_count), targets)
        held_out = {
            word
            for (word,) in warehouse.rows(
                "select spelling from spellings where term_id in $ids", ids=judged["x_id"].unique().to_list()
            )
        }
        # Countries and cities meet so often that their patterns would crowd out those of the judged common nouns.
        common = "select term from terms group by term having max_by(pos, (n, pos)) = 'NOUN'"
        nouns = set(warehouse.frame(common)["term"])
    seeds, judge = english_wordnet(wordnet) if wordnet.is_dir() else listed_wordnet(wordnet)
    seeds = [seed for seed in seeds if set(seed[:2]) <= nouns and not set(seed[:2]) & held_out]
    project.bootstrap(seeds)
    instances = project.sql("select count(*) from relation_instances").item()
    print(f"{len(seeds):,} seeds give {instances:,} instances.\n")
    print_table("evaluate ranking", project.evaluate_ranking(thesaurus, targets=targets, min_count=min_count))

    with open_warehouse(database, graph(), Resources()) as warehouse:

        def scores(methods: dict[str, tuple[str, ...]], share: float = 1.0) -> dict[str, np.ndarray]:
            components = SunComponents(warehouse, judged["x_id"].to_numpy(), judged["y_id"].to_numpy(), share)
            return method_scores(components, judged, methods)

        plain, fused = {}, {}
        for length in (3, 6):
            params = warehouse.table("params").with_columns(window_length=length)
            with with_overrides(
                warehouse,
                *["window_counts", "window_contexts"] * (length != warehouse.params()["window_length"]),
                params=params,
            ):
                for association in ASSOCIATIONS:
                    warehouse.execute("update temp.params set association = $name", name=association)
                    with with_overrides(warehouse, "window_features"):
                        plain |= scores({f"ds, window {length}, {association}": METHODS["ds"]})
                        if length == 3 and association != "count":
                            fused |= scores({f"FUSE, {association}": METHODS["FUSE"]})
        best = compare(plain, judged).sort("accuracy")["method"][-1]
        against_best = {best: plain[best]}
        baselines = scores({name: METHODS[name] for name in ("LIN98", "JCS")})
        print_table(
            "Table 2: ds, LIN98 and JCS, against the best ds", compare(against_best | plain | baselines, judged)
        )
        ours = scores({name: METHODS[name] for name in ("default", "full")})
        print_table("Table 3: fusion, against the best ds", compare(against_best | fused | ours, judged))
        print_table("Table 4: relation words, judged against WordNet", relation_quality(warehouse, judged, judge))

        order = ("sibling", "hypernym", "hyponym", "holonym", "meronym")
        subsets = [order[:count] for count in range(6)] + [(relation,) for relation in order[1:]]
        features = {
            " + ".join(["ds", *subset]): ("ds", *(f"rs_{relation}" for relation in subset)) for subset in subsets
        }
        print_table("Table 5: FUSE on parts of its features", compare(scores(features), judged))
        compared = {name: METHODS[name] for name in ("LIN98", "JCS", "FUSE")}
        curves = [
            compare(scores(compared, share), judged).with_columns(top=pl.lit(f"top {share:.0%}")) for share in SHARES
        ]
        print_table(
            "Figure 2: accuracy by the share of instances",
            pl.concat(curves).pivot("top", index="method", values="accuracy"),
        )


if __name__ == "__main__":
    typer.run(main)
