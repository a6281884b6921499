"""The fused similarity: scoring pairs of terms, and storing each term's nearest."""

import json
from collections.abc import Iterator, Mapping
from pathlib import Path

import numpy as np
import polars as pl

from relsim.learn.products import nearest_vectors
from relsim.similarity.components import Components
from relsim.similarity.constants import WORD_CLASSES
from relsim.similarity.spaces import blended_vectors
from relsim.warehouse.connection import Warehouse

Weights = Mapping[str, Mapping[str, float]]  # Of each component, for each word class.
WEIGHTS_FILE = Path(__file__).with_name("similarity_weights.json")  # From training/similarity_weights.py.
_PAIRS_AT_ONCE = 2_000_000


def default_scores(warehouse: Warehouse, pairs: pl.DataFrame) -> pl.DataFrame:
    return fused_scores(Components, json.loads(WEIGHTS_FILE.read_bytes()), warehouse, pairs)


def fused_scores(kind: type[Components], weights: Weights, warehouse: Warehouse, pairs: pl.DataFrame) -> pl.DataFrame:
    """For rows of `x_id, y_id`: the `score`, and then what each component adds to it."""
    components = kind(warehouse, pairs["x_id"].to_numpy(), pairs["y_id"].to_numpy()).frame(weights)
    classes = warehouse.table("terms", "term_id", "pos").sort("term_id")["pos"].replace_strict(WORD_CLASSES)
    ends = [classes[pairs[side] - 1] for side in ("x_id", "y_id")]

    def share(name: str) -> pl.Series:
        x_weight, y_weight = (end.replace_strict(weights[name], return_dtype=pl.Float32) for end in ends)
        return components[name] * (x_weight + y_weight) / 2

    return pl.DataFrame(list(map(share, weights))).select(pl.sum_horizontal(pl.all()).alias("score"), pl.all())


def _candidates(warehouse: Warehouse, count: int) -> pl.DataFrame:
    """Each term's nearest by its blended vector, within its part of speech. Only these are scored."""
    found = [pl.DataFrame(schema=dict.fromkeys(["x_id", "y_id"], pl.Int32))]
    for pos in WORD_CLASSES:
        ids, vectors = blended_vectors(warehouse, pos)
        if not len(ids):
            continue
        nearest = nearest_vectors(vectors, 2 * count, warehouse.resources.array_threads)
        found.append(pl.DataFrame({"x_id": np.repeat(ids, nearest.shape[1]), "y_id": ids[nearest.ravel()]}))
    return pl.concat(found).filter(pl.col("x_id") != pl.col("y_id")).sort("x_id", "y_id")


def fused_neighbours(warehouse: Warehouse) -> Iterator[pl.DataFrame]:
    count = int(warehouse.params()["similar_per_word"])
    pairs = _candidates(warehouse, count)
    yield pl.DataFrame(schema={"term_id": pl.Int32, "neighbour_id": pl.Int32, "score": pl.Float32, "rank": pl.Int32})
    run = pl.col("x_id").rle_id() // (_PAIRS_AT_ONCE // (2 * count))
    for some in pairs.with_columns(run=run).partition_by("run", include_key=False):
        # Rounded, so that terms with the same contexts tie, and the alphabet decides.
        scored = some.with_columns(score=default_scores(warehouse, some)["score"].round(5).cast(pl.Float32))
        ranked = scored.filter(pl.col("score") > 0).with_columns(
            rank=pl.col("score").rank("ordinal", descending=True).over("x_id").cast(pl.Int32)
        )
        yield ranked.filter(pl.col("rank") <= count).rename({"x_id": "term_id", "y_id": "neighbour_id"})
