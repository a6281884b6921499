"""Clustering pairs by their relation."""

from collections.abc import Iterator

import numpy as np
import polars as pl
from scipy.sparse import csr_array, hstack

from relsim.learn.chinese_whispers import ChineseWhispers
from relsim.learn.matrix import sparse
from relsim.learn.nearest import neighbour_graph, strongest_in_columns, unit_rows
from relsim.papers.herger.neighbours import feature_matrix
from relsim.terms.lookup import id_limit, term_table
from relsim.warehouse.connection import Warehouse

_WORD_NEIGHBOURS = 20
# How much of two pairs' similarity comes from their patterns, their left words and their right words.
_SHARES = (0.5, 0.1, 0.4)
_PATTERNS_FOR_CLUSTERING = 50


def cluster_pairs(warehouse: Warehouse, pairs: pl.DataFrame, patterns: csr_array) -> np.ndarray:
    """A cluster for each row of `x_id, y_id`, given the LMI of its patterns."""
    params = warehouse.params()
    if params["cluster_graph"] == "overlap":
        features = patterns.sign()
    else:
        parts = (patterns.sqrt(), *(_neighbourhoods(warehouse, pairs[side]) for side in ("x_id", "y_id")))
        features = hstack([unit_rows(part) * share**0.5 for part, share in zip(parts, _SHARES, strict=True)], "csr")
    features = strongest_in_columns(features, int(params["max_pairs_per_pattern"]))
    model = ChineseWhispers(
        strategy=str(params["cluster_strategy"]),
        min_weight=float(params["cluster_min_weight"]),
        max_iter=int(params["cluster_rounds"]),
        mutation=float(params["cluster_mutation"]),
    )
    return model.fit_predict(neighbour_graph(features, int(params["cluster_edges"]), warehouse.resources.threads))


def _neighbourhoods(warehouse: Warehouse, term_ids: pl.Series) -> csr_array:
    cells = warehouse.query("word_neighbourhoods", terms=term_table(term_ids), count=_WORD_NEIGHBOURS)
    size = id_limit(warehouse)
    return sparse(cells.rename({"term_id": "row", "neighbour_id": "column"}), (size, size))[term_ids.to_numpy()]


def pair_clusters(warehouse: Warehouse) -> Iterator[pl.DataFrame]:
    params = warehouse.params()
    is_blend = params["cluster_graph"] == "blend"
    pairs, features = feature_matrix(
        warehouse, _PATTERNS_FOR_CLUSTERING if is_blend else int(params["patterns_per_pair"])
    )
    yield pairs.with_columns(cluster=cluster_pairs(warehouse, pairs, features))
