"""Chinese Whispers (Biemann 2006), with the options of Herger 2014, section 4.2.2."""

from typing import Self

import numpy as np
from scipy.sparse import csr_array, sparray
from sklearn.base import BaseEstimator, ClusterMixin

from relsim.jit import jit
from relsim.params import STRATEGIES


class ChineseWhispers(ClusterMixin, BaseEstimator):
    """Each node, in a random order, takes the label that is strongest among its neighbours.

    `strategy` says how strong a neighbour is: the edge's weight (`top`), or that divided by the neighbour's
    degree (`dist-nolog`) or by log(1 + degree) (`dist-log`). Edges lighter than `min_weight` are dropped, and
    so are self-loops. `mutation` is the probability, in the first round, that a node takes a brand-new label instead.
    It falls to nothing by the middle round, so that the labels can settle.

    After `fit`, `labels_` numbers the clusters from 0, largest first, and `n_iter_` counts the rounds.
    """

    def __init__(
        self,
        strategy: str = "dist-log",
        min_weight: float = 0.0,
        max_iter: int = 30,
        mutation: float = 0.0,
        random_state: int | None = 0,
    ) -> None:
        self.strategy = strategy
        self.min_weight = min_weight
        self.max_iter = max_iter
        self.mutation = mutation
        self.random_state = random_state

    def fit(self, X: sparray | np.ndarray, y: None = None) -> Self:
        """`X` holds edge weights, shape (nodes, nodes). Where its two directions differ, the heavier counts."""
        if self.strategy not in STRATEGIES:
            raise ValueError(f"strategy must be one of {STRATEGIES}, not {self.strategy!r}")
        graph = csr_array(X, dtype=np.float64)
        if graph.shape[0] != graph.shape[1]:
            raise ValueError(f"X must be square, not of shape {graph.shape}")
        graph = graph.maximum(graph.T)
        starts, neighbours, weights = _usable_edges(graph.indptr, graph.indices, graph.data, self.min_weight)
        degrees = np.maximum(np.diff(starts), 1)
        if self.strategy != "top":
            weights /= (np.log1p(degrees) if self.strategy == "dist-log" else degrees)[neighbours]

        random = np.random.default_rng(self.random_state)
        size = graph.shape[0]
        labels = np.arange(size, dtype=np.int32)
        unsettled = np.ones(size, np.bool_)
        self.n_iter_ = 0
        while self.n_iter_ < self.max_iter:
            mutation = self.mutation * max(0, 1 - 2 * self.n_iter_ / self.max_iter)
            if not (mutation or unsettled.any()):
                break
            _whisper(starts, neighbours, weights, random.permutation(size), labels, unsettled)
            self.n_iter_ += 1
            if mutation:
                mutants = random.random(size) < mutation
                labels[mutants] = size + np.arange(mutants.sum())
                labels = np.unique(labels, return_inverse=True)[1].astype(np.int32)
                unsettled[:] = True

        _, first, labels, sizes = np.unique(labels, return_index=True, return_inverse=True, return_counts=True)
        self.labels_ = np.argsort(np.lexsort((first, -sizes)))[labels]
        return self


@jit
def _usable_edges(
    starts: np.ndarray, neighbours: np.ndarray, weights: np.ndarray, min_weight: float
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Pack the edges that count to the front of the arrays."""
    new_starts = np.zeros_like(starts)
    kept = 0
    for node in range(len(starts) - 1):
        for edge in range(starts[node], starts[node + 1]):
            if neighbours[edge] != node and weights[edge] >= min_weight and weights[edge] > 0:
                neighbours[kept], weights[kept] = neighbours[edge], weights[edge]
                kept += 1
        new_starts[node + 1] = kept
    return new_starts, neighbours[:kept], weights[:kept]


@jit
def _whisper(
    starts: np.ndarray,
    neighbours: np.ndarray,
    weights: np.ndarray,
    order: np.ndarray,
    labels: np.ndarray,
    unsettled: np.ndarray,
) -> None:
    """One round. A node none of whose neighbours has changed since its last turn would not change either."""
    strength = np.zeros(len(labels))
    for node in order:
        if not unsettled[node]:
            continue
        unsettled[node] = False
        best, strongest = labels[node], 0.0
        for edge in range(starts[node], starts[node + 1]):
            label = labels[neighbours[edge]]
            strength[label] += weights[edge]
            if strength[label] > strongest:
                best, strongest = label, strength[label]
        changes = strongest > strength[labels[node]]
        for edge in range(starts[node], starts[node + 1]):
            strength[labels[neighbours[edge]]] = 0
            unsettled[neighbours[edge]] |= changes
        if changes:
            labels[node] = best
