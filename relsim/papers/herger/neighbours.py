"""Every candidate pair's nearest pairs, by cosine."""

from collections.abc import Iterator

import numpy as np
import polars as pl
from scipy.sparse import csr_array, vstack

from relsim.learn.matrix import sparse
from relsim.learn.nearest import nearest_rows, unit_rows
from relsim.relations.constants import PAIR
from relsim.warehouse.connection import Warehouse


def feature_matrix(warehouse: Warehouse, rank: int) -> tuple[pl.DataFrame, csr_array]:
    """`pair_features` as a matrix, and its rows as `x_id, y_id`. The second half mirrors the first."""
    pairs = warehouse.table("pair_norms", "a_id", "b_id").select(x_id="a_id", y_id="b_id").sort(PAIR)
    width = 2 * (warehouse.count("frequent_patterns") + 1)
    half = sparse(warehouse.query("feature_rows", rank=rank), (len(pairs), width))
    mirror = csr_array((half.data, half.indices ^ 1, half.indptr), shape=half.shape)
    return pl.concat([pairs, pairs.select(x_id="y_id", y_id="x_id")]), vstack([half, mirror], format="csr")


def cosine_neighbours(warehouse: Warehouse) -> Iterator[pl.DataFrame]:
    params = warehouse.params()
    pairs, features = feature_matrix(warehouse, int(params["patterns_per_pair"]))
    features = unit_rows(features)
    count, half = int(params["stored_neighbours"]), np.arange(len(pairs) // 2)
    for found in nearest_rows(features, count, warehouse.resources.threads, rows=half):
        own, other = pairs[found["row"]], pairs[found["other"]]
        yield own.select(a_id="x_id", b_id="y_id").with_columns(
            other_x_id=other["x_id"], other_y_id=other["y_id"], cosine=found["score"].clip(0, 1), rank=found["rank"]
        )
