"""Clustering pairs by their relation, and a word's neighbours by sense."""

import numpy as np
import polars as pl
from scipy.sparse import csr_array, hstack

from relsim.errors import RelsimError
from relsim.learn.chinese_whispers import ChineseWhispers
from relsim.learn.cluster_metrics import cluster_scores
from relsim.learn.matrix import sparse
from relsim.learn.nearest import neighbour_graph, strongest_in_columns, unit_rows
from relsim.stages.asking import find_term, resolve_pairs
from relsim.stages.matrices import pair_matrix
from relsim.warehouse.build import aside
from relsim.warehouse.connection import Warehouse

_WORD_NEIGHBOURS = 20
# How much of two pairs' similarity comes from their patterns, their left words and their right words.
_SHARES = (0.5, 0.1, 0.4)
_SENSE_NODES, _SENSE_REACH = 100, 20
_RANDOM_CLUSTERS = 4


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
    with aside(warehouse, wanted_terms=term_ids.unique().to_frame("term_id")):
        cells = warehouse.query("word_neighbourhoods", count=_WORD_NEIGHBOURS)
    size = warehouse.value("select count(*) + 1 from terms")
    return sparse(cells.rename({"term_id": "row", "neighbour_id": "column"}), (size, size))[term_ids.to_numpy()]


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


def senses(warehouse: Warehouse, word: str, pos: str | None) -> pl.DataFrame:
    """`term, sense, neighbour, rank`: the term's nearest neighbours, clustered by the edges among themselves."""
    term_id, term, pos = find_term(warehouse, word, pos)
    neighbours = warehouse.query("similar_terms", term=term, pos=pos, limit=_SENSE_NODES)
    edges = warehouse.query("ego_network", term_id=term_id, size=_SENSE_NODES, reach=_SENSE_REACH)
    found = ChineseWhispers(strategy="top").fit_predict(sparse(edges, (len(neighbours),) * 2))
    rows = neighbours.select("term", pl.Series("sense", found + 1), "neighbour", "rank")
    # A neighbour that is like none of the others is no sense of its own.
    return rows.filter(pl.len().over("sense") > 1).sort("sense", "rank")
