"""Rebuild the built-in English model, in relsim/languages/en, with WordNet as the supervision.

No pair that holds one of BLESS's 200 concepts is used, as a word or as the head of a term.

Usage: make english-model DB=FULL_DATABASE WORDNET=FOLDER BLESS=FILE
"""

import json
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import duckdb
import numpy as np
import polars as pl
import typer
from sklearn.metrics import classification_report
from sklearn.neural_network import MLPClassifier

from relsim import Project
from relsim.languages import FOLDER
from relsim.learn.network import network_probabilities
from relsim.readers.pairs import read_pairs
from relsim.relation_types import UNRELATED
from relsim.relations.builtin import CHANNELS, network_features
from relsim.relations.constants import BUILT_IN, BUILTIN_PATHS, NETWORK_FILE, PAIR, PATHS_FILE, STATED
from relsim.relations.features.pair import Evidence
from relsim.relations.learn import fit_paths
from relsim.relations.request import PathRequest
from relsim.relations.steps import EVIDENCE
from relsim.relations.train import as_coefficients
from relsim.warehouse.build import with_overrides
from relsim.warehouse.connection import Warehouse
from relsim.warehouse.files import literal
from training.wordnet_labels import WordNetLabeller

# Users' corpora are smaller, so the network also learns from runs of this many sentences, by size.
SAMPLE_SIZES = (8_000, 8_000, 15_000, 15_000, 50_000, 250_000)
MIN_USES = 200  # Of a feature of a path.
STATED_PAIRS = 120_000
CONCEPTS = 4_000
# WordNet lacks most true pairs, so a pair that it does not list counts for less as an example of "unrelated".
UNLISTED_WEIGHT = 0.3
# It lacks more kinds than siblings, and far more parts. These weights make up for that, among paths and among pairs.
PATH_WEIGHTS = {"cohyponym": 1.6, "hypernym": 2.0, "meronym": 12.0}
PAIR_WEIGHTS = {"hypernym": 2.0, "meronym": 1.5}
MEMBERS = 3


@contextmanager
def opened(database: Path) -> Iterator[Warehouse]:
    with Project(database)._reading(*EVIDENCE, "path_features") as warehouse:
        yield warehouse


def small_databases(database: Path, folder: Path) -> list[Path]:
    """Small databases that each hold one run of the large one's sentences."""
    paths = []
    with Project(database)._open() as warehouse:
        last = warehouse.query("last_parse").item()
    for number, size in enumerate(SAMPLE_SIZES):
        paths.append(path := folder / f"sample{number}.duckdb")
        if path.exists():
            continue
        with Project(path)._open(write=True, create=True):
            pass
        first = last * (2 * number + 1) // (2 * len(SAMPLE_SIZES))
        with duckdb.connect(path) as small:
            small.execute(f"attach {literal(str(database))} as whole (read_only)")
            small.execute("set variable first = ?", [first]).execute("set variable last = ?", [first + size])
            small.execute(Path(__file__).with_name("copy_sentences.sql").read_text(encoding="utf-8"))
    return paths


def sampled(pairs: pl.DataFrame, size: int) -> pl.DataFrame:
    return pairs.sort(PAIR).sample(min(size, len(pairs)), seed=0)


def nouns_of(warehouse: Warehouse, labeller: WordNetLabeller) -> pl.DataFrame:
    nouns = (
        warehouse.table("terms", "term_id", "term", "n")
        .join(warehouse.table("common_nouns"), on="term_id")
        .sort("term_id")
    )
    return nouns.filter(pl.Series(map(labeller.may_use, nouns["term"])))


def labelled(pairs: pl.DataFrame, nouns: pl.DataFrame, labeller: WordNetLabeller, size: int) -> pl.DataFrame:
    for side in "xy":
        pairs = pairs.join(
            nouns.select(pl.col("term_id").alias(f"{side}_id"), pl.col("term").alias(side)), on=f"{side}_id"
        )
    pairs = sampled(pairs, size)
    relations = pl.Series([labeller.relation(x, y) for x, y in pairs.select("x", "y").iter_rows()], dtype=pl.String)
    weight = pl.when(pl.col("relation") == UNRELATED).then(UNLISTED_WEIGHT).otherwise(1.0)
    return pairs.select(*PAIR, relation=relations).drop_nulls().with_columns(weight=weight)


def weighted(examples: pl.DataFrame, weights: dict[str, float]) -> pl.DataFrame:
    factor = pl.col("relation").replace_strict(weights, default=1, return_dtype=pl.Float64)
    return examples.with_columns(pl.col("weight") * factor)


def learn_paths(warehouse: Warehouse, labeller: WordNetLabeller) -> pl.DataFrame:
    pairs = warehouse.table("path_counts", "a_id", "b_id").unique().select(x_id="a_id", y_id="b_id")
    both = pl.concat([pairs, pairs.select(x_id="y_id", y_id="x_id")])
    nouns = nouns_of(warehouse, labeller)
    examples = labelled(both, nouns, labeller, len(both))
    weights = fit_paths(
        PathRequest.of(warehouse, examples), weighted(examples, PATH_WEIGHTS), strength=0.06, min_uses=MIN_USES
    )
    weights = weights.filter((pl.col("weight").abs() >= 0.1) | (pl.col("feature") == ""))
    return weights.with_columns(pl.col("weight").round(2))


def examples_of(warehouse: Warehouse, labeller: WordNetLabeller, paths: pl.DataFrame) -> pl.DataFrame:
    """Two kinds: pairs that a sentence suggests, as `relations` meets them, and pairs that a user might ask about."""
    nouns = nouns_of(warehouse, labeller)
    with with_overrides(
        warehouse,
        "path_weights",
        "statements",
        coefficients=as_coefficients(paths.with_columns(block=pl.lit(BUILTIN_PATHS))),
    ):
        stated = warehouse.table("statements", *PAIR, "relation", "probability").filter(pl.col("probability") >= STATED)
        suggested = [
            labelled(rows.select(PAIR), nouns, labeller, STATED_PAIRS // 3)
            for rows in stated.sort("relation").partition_by("relation")
        ]
        ids = dict(nouns.filter(pl.col("n") >= 5).select("term", "term_id").iter_rows())
        counts = dict(nouns.select("term", "n").iter_rows())
        questions = [
            (ids[x], ids[y], relation, 1.0)
            for x, y, relation in labeller.questions({t: counts[t] for t in ids}, CONCEPTS)
        ]
        rows = pl.concat(
            [
                pl.concat(suggested).with_columns(is_question=False),
                pl.DataFrame(questions, suggested[0].schema, orient="row").with_columns(is_question=True),
            ]
        )
        rows = pl.concat(
            [
                rows,
                labelled(rows.select(x_id="y_id", y_id="x_id"), nouns, labeller, len(rows) // 6).with_columns(
                    is_question=False
                ),
            ]
        )
        rows = rows.join(
            warehouse.table("term_heads").select(x_id="term_id", y_id="head_id"), on=PAIR, how="anti"
        ).sort(*PAIR, "is_question")
        evidence = Evidence(PathRequest.of(warehouse, rows), CHANNELS)
    parts = [
        pl.DataFrame(network_features(evidence, some, evidence.measures(some))) for some in rows.iter_slices(50_000)
    ]
    words = rows.join(nouns.select(x_id="term_id", x="term"), on="x_id", how="left", maintain_order="left")
    return words.select("x", "relation", "weight", "is_question").hstack(pl.concat(parts).cast(pl.Float32))


def learn_network(examples: pl.DataFrame) -> dict:
    names = examples.columns[4:]
    inputs = examples.select(names).to_numpy()
    low, high = np.quantile(inputs[::7], [0.0005, 0.9995], axis=0)
    mean, scale = inputs.mean(axis=0), inputs.std(axis=0) + 1e-3
    classes = [*BUILT_IN, UNRELATED]
    targets = examples["relation"].replace_strict({name: i for i, name in enumerate(classes)}).to_numpy()
    scaled = ((inputs.clip(low, high) - mean) / scale).astype(np.float32)
    members = []
    for seed in range(MEMBERS):
        model = MLPClassifier((64, 32), alpha=0.02, batch_size=512, learning_rate_init=0.002, random_state=seed)
        for epoch in range(8):
            model.partial_fit(scaled, targets, examples["weight"].to_numpy(), classes=range(len(classes)))
            model._optimizer.learning_rate_init *= 0.5 if epoch >= 3 else 1
        layers = zip(model.coefs_, model.intercepts_, strict=True)
        members.append([[part.astype(float).round(4).tolist() for part in layer] for layer in layers])
    ranges = {"low": low, "high": high, "mean": mean, "scale": scale}
    return {
        "credit": "Learned from WordNet 3.0 (Princeton University) over Wikipedia's text (CC BY-SA).",
        "classes": classes,
        "features": names,
        **{name: values.astype(float).round(5).tolist() for name, values in ranges.items()},
        "members": members,
    }


def main(
    database: Path,
    wordnet: Path,
    bless: Path,
    work_dir: Annotated[Path | None, typer.Option(help="Keep the small databases here.")] = None,
    out: Annotated[Path, typer.Option(help="Write the two files here.")] = FOLDER / "en",
) -> None:
    labeller = WordNetLabeller(wordnet, held_out=set(read_pairs(bless, labelled=True)["x"]))
    with opened(database) as warehouse:
        paths = learn_paths(warehouse, labeller)
    paths.write_csv(out / PATHS_FILE, separator="\t", quote_style="never")
    with tempfile.TemporaryDirectory() as scratch:
        parts = []
        for path in [database, *small_databases(database, work_dir or Path(scratch))]:
            with opened(path) as warehouse:
                parts.append(examples_of(warehouse, labeller, paths))
            print(f"{path.name}: {len(parts[-1]):,} examples", flush=True)
    examples = pl.concat(parts)
    if work_dir:
        examples.write_parquet(work_dir / "examples.parquet")
    is_held = examples["x"].rank("dense") % 10 == 0
    network = learn_network(weighted(examples.filter(~is_held), PAIR_WEIGHTS))
    (out / NETWORK_FILE).write_text(json.dumps(network, separators=(",", ":")) + "\n")
    for (is_question,), held in examples.filter(is_held).group_by("is_question"):
        guesses = np.array(network["classes"])[network_probabilities(network, held).argmax(axis=1)]
        print("Held-out pairs that", "a user might ask about" if is_question else "a sentence suggests")
        print(classification_report(held["relation"], guesses, sample_weight=held["weight"], digits=3))


if __name__ == "__main__":
    typer.run(main)
