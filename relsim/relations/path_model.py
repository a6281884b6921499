"""Learning, from labelled pairs, what a single sentence with a given path states."""

import numpy as np
from scipy.sparse import csr_array
from sklearn.linear_model import LogisticRegression
from threadpoolctl import threadpool_limits

from relsim.relations.constants import UNSTATED_INTERCEPT


def path_weights(
    features: csr_array, shapes: np.ndarray, weights: np.ndarray, is_positive: np.ndarray, C: float
) -> tuple[np.ndarray, float]:
    """The coefficients and the intercept for one relation, from one weighted row of `features` for each use of a path.

    A pair's label holds for only some of its sentences, but a path that does state the relation stands out over many
    pairs (Mintz et al. 2009).
    """
    totals = [np.bincount(shapes, weights * mask, features.shape[0]) for mask in (is_positive, ~is_positive)]
    rows = [np.flatnonzero(total) for total in totals]
    if not all(map(len, rows)):
        return np.zeros(features.shape[1]), UNSTATED_INTERCEPT
    with threadpool_limits(1):
        model = LogisticRegression(C=C, solver="newton-cg", tol=1e-6, max_iter=200).fit(
            features[np.concatenate(rows)].astype(np.float64),
            np.repeat([True, False], list(map(len, rows))),
            np.concatenate([total[own] for total, own in zip(totals, rows, strict=True)]),
        )
    return model.coef_[0], float(model.intercept_[0])
