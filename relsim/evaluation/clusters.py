"""`evaluate clusters`: the thesis's clustering against labelled pairs."""

import numpy as np
import polars as pl

from relsim.errors import RelsimError
from relsim.learn.cluster_metrics import cluster_scores
from relsim.papers.herger.clusters import cluster_pairs
from relsim.papers.herger.matrix import pair_matrix
from relsim.terms.lookup import resolve_pairs
from relsim.warehouse.connection import Warehouse

_RANDOM_CLUSTERS = 4


def evaluate_clusters(warehouse: Warehouse, pairs: pl.DataFrame) -> pl.DataFrame:
    """Cluster the pairs that have a pattern, without their labels. Our row, then Table 4.16's baselines."""
    # In the order of their words, so that the order of the file cannot give a relation away.
    matrix = pair_matrix(warehouse, resolve_pairs(warehouse, pairs).sort("x", "y"), ["pair_patterns"])
    if not matrix.filled.any():
        raise RelsimError("None of the pairs has a pattern in the corpus, so there is nothing to cluster.")
    rows, gold = matrix.rows.filter(matrix.filled), matrix.y[matrix.filled]
    shared = np.bincount(matrix.X.indices, minlength=matrix.X.shape[1]) > 1
    ours = cluster_pairs(warehouse, rows, matrix.X[matrix.filled][:, shared])
    baselines = {
        "a single cluster": np.zeros(len(gold), int),
        "each in its own cluster": np.arange(len(gold)),
        f"{_RANDOM_CLUSTERS} random clusters": np.random.default_rng(0).integers(_RANDOM_CLUSTERS, size=len(gold)),
    }
    results = [{"method": "chinese whispers", **cluster_scores(gold, ours)}]
    results += [
        {"method": name, **cluster_scores(gold, found, drop_singletons=False)} for name, found in baselines.items()
    ]
    return pl.DataFrame(results).with_columns(pairs=len(gold))
