"""Scoring a clustering against gold labels (Herger 2014, section 3.3.2.2)."""

import numpy as np
from sklearn.metrics import homogeneity_score
from sklearn.metrics.cluster import contingency_matrix


def b_cubed(gold: np.ndarray, clusters: np.ndarray) -> tuple[float, float, float]:
    """Precision, recall and F, each averaged over the items."""
    table = contingency_matrix(gold, clusters).astype(float)
    precision = (table**2 / table.sum(axis=0)).sum() / len(gold)
    recall = (table**2 / table.sum(axis=1, keepdims=True)).sum() / len(gold)
    return precision, recall, 2 * precision * recall / (precision + recall)


def cluster_scores(gold: np.ndarray, clusters: np.ndarray, *, drop_singletons: bool = True) -> dict[str, float | None]:
    """`clustered` is the share in clusters of two or more. The rest is over those, as a singleton is pure."""
    _, cluster_of, sizes = np.unique(clusters, return_inverse=True, return_counts=True)
    clustered = sizes[cluster_of] > 1
    scored = clustered if drop_singletons else np.ones(len(gold), bool)
    gold, clusters = gold[scored], clusters[scored]
    scores = (homogeneity_score(gold, clusters), *b_cubed(gold, clusters)) if len(gold) else (None,) * 4
    names = ("homogeneity", "precision", "recall", "f1")
    return {"clustered": clustered.mean(), "clusters": len(set(clusters)), **dict(zip(names, scores, strict=True))}
