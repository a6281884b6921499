"""The fused similarity: scoring pairs of terms, and storing each term's nearest."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import polars as pl

from relsim.stages.fusion_weights import MEASURES, VECTORS, WEIGHTS_FILE, WORD_CLASSES, weights_of
from relsim.warehouse.connection import Warehouse
from relsim.warehouse.files import literal
from relsim.warehouse.steps import Step

if TYPE_CHECKING:
    import numpy as np

_PAIRS_AT_ONCE = 2_000_000


def fused_scores(warehouse: Warehouse, pairs: pl.DataFrame, measure: str) -> pl.DataFrame:
    """For rows of `x_id, y_id`: the `score`, and then what each part adds to it."""
    from relsim.stages.parts import Parts

    weights = weights_of(measure)
    parts = Parts(warehouse, pairs["x_id"].to_numpy(), pairs["y_id"].to_numpy()).frame(weights)
    classes = warehouse.frame("select term_id, pos from terms").sort("term_id")["pos"].replace_strict(WORD_CLASSES)
    ends = [classes[pairs[side] - 1] for side in ("x_id", "y_id")]

    def share(name: str) -> pl.Series:
        x_weight, y_weight = (end.replace_strict(weights[name], return_dtype=pl.Float32) for end in ends)
        return parts[name] * (x_weight + y_weight) / 2

    return pl.DataFrame(list(map(share, weights))).select(pl.sum_horizontal(pl.all()).alias("score"), pl.all())


def blended_vectors(warehouse: Warehouse, pos: str | None = None) -> tuple["np.ndarray", "np.ndarray"]:
    """Term ids, and their vectors of all the spaces side by side."""
    import numpy as np

    from relsim.stages.parts import read_arrays

    condition = f"semi join (select term_id from terms where pos = {literal(pos)}) using (term_id)" if pos else ""
    listed = " union ".join(f"select term_id from {table} {condition}" for table in VECTORS)
    term_ids = np.sort(warehouse.frame(listed).to_series().to_numpy())
    ends = np.cumsum([warehouse.value(f"select len(vector) from {table} limit 1") or 0 for table in VECTORS])
    blend = np.zeros((len(term_ids), max(ends[-1], 1)), np.float32)
    for table, end in zip(VECTORS, ends, strict=True):
        ids, vectors = read_arrays(warehouse, table, "vector", condition)
        if len(ids):
            blend[np.searchsorted(term_ids, ids), end - vectors.shape[1] : end] = vectors / len(VECTORS) ** 0.5
    return term_ids, blend


def _candidates(warehouse: Warehouse, count: int) -> pl.DataFrame:
    """Each term's nearest by its blended vector, within its part of speech. Only these are scored."""
    import numpy as np

    from relsim.learn.products import nearest_vectors

    found = [pl.DataFrame(schema=dict.fromkeys(["x_id", "y_id"], pl.Int32))]
    for pos in WORD_CLASSES:
        ids, vectors = blended_vectors(warehouse, pos)
        if not len(ids):
            continue
        nearest = nearest_vectors(vectors, 2 * count, warehouse.resources.array_threads)
        found.append(pl.DataFrame({"x_id": np.repeat(ids, nearest.shape[1]), "y_id": ids[nearest.ravel()]}))
    return pl.concat(found).filter(pl.col("x_id") != pl.col("y_id")).sort("x_id", "y_id")


def _fused_neighbours(warehouse: Warehouse) -> Iterator[pl.DataFrame]:
    count = int(warehouse.params()["similar_per_word"])
    pairs = _candidates(warehouse, count)
    yield pl.DataFrame(schema={"term_id": pl.Int32, "neighbour_id": pl.Int32, "score": pl.Float32, "rank": pl.Int32})
    run = pl.col("x_id").rle_id() // (_PAIRS_AT_ONCE // (2 * count))
    for some in pairs.with_columns(run=run).partition_by("run", include_key=False):
        # Rounded, so that terms with the same contexts tie, and the alphabet decides.
        scored = some.with_columns(score=fused_scores(warehouse, some, "default")["score"].round(5).cast(pl.Float32))
        ranked = scored.filter(pl.col("score") > 0).with_columns(
            rank=pl.col("score").rank("ordinal", descending=True).over("x_id").cast(pl.Int32)
        )
        yield ranked.filter(pl.col("rank") <= count).rename({"x_id": "term_id", "y_id": "neighbour_id"})


_HERE = Path(__file__)
STAGES = [
    Step(
        "fused_neighbours",
        "table",
        "similarities by id. Key: term_id, neighbour_id.",
        reads=MEASURES["default"],
        params=("similar_per_word",),
        run=_fused_neighbours,
        code=(_HERE, _HERE.with_name("parts.py"), _HERE.parent.parent / "learn" / "products.py", WEIGHTS_FILE),
    )
]
