"""The stages that compare every candidate pair with every other: nearest pairs by cosine, and clusters."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import polars as pl

from relsim.warehouse.connection import Warehouse
from relsim.warehouse.steps import Step

if TYPE_CHECKING:
    from scipy.sparse import csr_array

_PATTERNS_FOR_CLUSTERING = 50
_HERE, _LEARN = Path(__file__), Path(__file__).parent.parent / "learn"


def _both_orders(warehouse: Warehouse, rank: int) -> tuple[pl.DataFrame, "csr_array"]:
    """`pair_features` as a matrix, and its rows as `x_id, y_id`. The second half mirrors the first."""
    from scipy.sparse import csr_array, vstack

    from relsim.learn.matrix import sparse

    pairs = warehouse.frame("select a_id as x_id, b_id as y_id from pair_norms order by a_id, b_id")
    width = 2 * warehouse.value("select count(*) + 1 from frequent_patterns")
    half = sparse(warehouse.query("feature_rows", rank=rank), (len(pairs), width))
    mirror = csr_array((half.data, half.indices ^ 1, half.indptr), shape=half.shape)
    return pl.concat([pairs, pairs.select(x_id="y_id", y_id="x_id")]), vstack([half, mirror], format="csr")


def _cosine_neighbours(warehouse: Warehouse) -> Iterator[pl.DataFrame]:
    import numpy as np

    from relsim.learn.nearest import nearest_rows, unit_rows

    params = warehouse.params()
    pairs, features = _both_orders(warehouse, int(params["patterns_per_pair"]))
    features = unit_rows(features)
    count, half = int(params["stored_neighbours"]), np.arange(len(pairs) // 2)
    for found in nearest_rows(features, count, warehouse.resources.threads, rows=half):
        own, other = pairs[found["row"]], pairs[found["other"]]
        yield own.select(a_id="x_id", b_id="y_id").with_columns(
            other_x_id=other["x_id"], other_y_id=other["y_id"], cosine=found["score"].clip(0, 1), rank=found["rank"]
        )


def _pair_clusters(warehouse: Warehouse) -> Iterator[pl.DataFrame]:
    from relsim.stages.clustering import cluster_pairs

    params = warehouse.params()
    is_blend = params["cluster_graph"] == "blend"
    pairs, features = _both_orders(
        warehouse, _PATTERNS_FOR_CLUSTERING if is_blend else int(params["patterns_per_pair"])
    )
    yield pairs.with_columns(cluster=cluster_pairs(warehouse, pairs, features))


CLUSTER_PARAMS = tuple(f"cluster_{name}" for name in ("graph", "edges", "min_weight", "strategy", "mutation", "rounds"))
STAGES = [
    Step(
        "cosine_neighbours",
        "table",
        "pair_cosine by id, for one order of each pair. Key: a_id, b_id, rank.",
        reads=("frequent_patterns", "pair_norms", "strongest_patterns"),
        params=("stored_neighbours", "patterns_per_pair"),
        run=_cosine_neighbours,
        code=(_HERE, _LEARN / "nearest.py"),
        on_demand=True,
    ),
    Step(
        "pair_clusters",
        "table",
        "clusters by id. Key: x_id, y_id.",
        reads=("frequent_patterns", "neighbours", "pair_norms", "strongest_patterns"),
        params=(*CLUSTER_PARAMS, "patterns_per_pair", "max_pairs_per_pattern"),
        run=_pair_clusters,
        code=(_HERE, _HERE.with_name("clustering.py"), _LEARN / "nearest.py", _LEARN / "chinese_whispers.py"),
        on_demand=True,
    ),
]
