"""The fused similarity: scoring pairs of terms, and storing each term's nearest."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import polars as pl

from relsim.stages.fusion_weights import DEFAULT_STEPS, VECTORS, WEIGHTS_FILE, weights_of
from relsim.warehouse.connection import Warehouse
from relsim.warehouse.steps import Step

if TYPE_CHECKING:
    import numpy as np

_PAIRS_AT_ONCE = 4_000_000


def fused_scores(warehouse: Warehouse, pairs: pl.DataFrame, measure: str) -> pl.DataFrame:
    """For rows of `x_id, y_id`: the `score`, and then what each part adds to it."""
    from relsim.stages.parts import Parts

    weights = weights_of(measure)
    parts = Parts(warehouse, pairs["x_id"].to_numpy(), pairs["y_id"].to_numpy()).frame(weights)
    shares = parts.select(pl.col(name) * weight for name, weight in weights.items())
    return shares.select(pl.sum_horizontal(pl.all()).alias("score"), pl.all())


def blended_vectors(warehouse: Warehouse) -> tuple["np.ndarray", "np.ndarray"]:
    """Term ids, and their vectors of all spaces side by side, each scaled as the default score weighs it."""
    import numpy as np

    from relsim.stages.parts import read_vectors

    weights = weights_of("default")
    spaces = {table: read_vectors(warehouse, table) for table in VECTORS if weights[table] > 0}
    term_ids = np.unique(np.concatenate([ids for ids, _ in spaces.values()]))
    blend = np.zeros((len(term_ids), sum(vectors.shape[1] for _, vectors in spaces.values())), np.float32)
    start = 0
    for table, (ids, vectors) in spaces.items():
        blend[np.searchsorted(term_ids, ids), start : start + vectors.shape[1]] = vectors * weights[table] ** 0.5
        start += vectors.shape[1]
    return term_ids, blend


def _candidates(warehouse: Warehouse, count: int) -> pl.DataFrame:
    """Each term's nearest by vectors and by the thesaurus. Only these are scored, never all pairs."""
    import numpy as np

    from relsim.learn.products import nearest_vectors

    term_ids, vectors = blended_vectors(warehouse)
    classes = warehouse.frame("select pos from terms order by term_id")["pos"].to_numpy()[term_ids - 1]
    thesaurus = "select term_id as x_id, neighbour_id as y_id from neighbours where rank <= $count // 2"
    found = [warehouse.frame(thesaurus, count=count)]
    for pos in np.unique(classes):
        ids = term_ids[classes == pos]
        nearest = nearest_vectors(vectors[classes == pos], count + count // 2)
        found.append(pl.DataFrame({"x_id": np.repeat(ids, nearest.shape[1]), "y_id": ids[nearest.ravel()]}))
    return pl.concat(found).filter(pl.col("x_id") != pl.col("y_id")).unique().sort("x_id", "y_id")


def _fused_neighbours(warehouse: Warehouse) -> Iterator[pl.DataFrame]:
    count = int(warehouse.params()["similar_per_word"])
    pairs = _candidates(warehouse, count)
    scores = [fused_scores(warehouse, part, "default")["score"] for part in pairs.iter_slices(_PAIRS_AT_ONCE)]
    # Rounded, so that terms with the same contexts tie, and the alphabet decides.
    pairs = pairs.with_columns(score=pl.concat([pl.Series(dtype=pl.Float32), *scores]).round(5))
    ranked = pairs.filter(pl.col("score") > 0).with_columns(
        rank=pl.col("score").rank("ordinal", descending=True).over("x_id").cast(pl.Int32)
    )
    yield ranked.filter(pl.col("rank") <= count).rename({"x_id": "term_id", "y_id": "neighbour_id"})


_HERE = Path(__file__)
STAGES = [
    Step(
        "fused_neighbours",
        "table",
        "similarities by id. Key: term_id, neighbour_id.",
        reads=(*DEFAULT_STEPS, "neighbours"),
        params=("similar_per_word",),
        run=_fused_neighbours,
        code=(_HERE, _HERE.with_name("parts.py"), _HERE.parent.parent / "learn" / "products.py", WEIGHTS_FILE),
    )
]
