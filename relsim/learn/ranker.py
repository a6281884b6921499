"""Pairwise learning to rank (Joachims 2002), as Sun et al. 2013 use it in section 3.4."""

from typing import Self

import numpy as np
from sklearn.base import BaseEstimator
from sklearn.svm import LinearSVC


def judgements(levels: np.ndarray, groups: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The indices of the better and of the worse item, for any two items of one group whose levels differ."""
    order = np.argsort(groups, kind="stable")
    better, worse = [], []
    for members in np.split(order, np.unique(groups[order], return_index=True)[1][1:]):
        above, below = np.nonzero(levels[members, None] > levels[members])
        better.append(members[above])
        worse.append(members[below])
    return np.concatenate(better), np.concatenate(worse)


class PairwiseRanker(BaseEstimator):
    """A linear SVM without an intercept, on the differences between items that are judged better and worse.

    A missing value, NaN, counts as 0. Features are scaled while fitting, so `C` does not depend on their units.
    After `fit`, `coef_` has shape (features,), and a prediction is `X @ coef_`.
    """

    def __init__(self, C: float = 1.0) -> None:
        self.C = C

    def fit(self, X: np.ndarray, y: np.ndarray, groups: np.ndarray | None = None) -> Self:
        """`X` has shape (items, features). A greater `y` is better. Only items of one group are compared."""
        X, y = np.nan_to_num(np.asarray(X, float)), np.asarray(y)
        better, worse = judgements(y, np.zeros(len(y)) if groups is None else np.asarray(groups))
        if not len(better):
            raise ValueError("no two items of one group differ in y")
        scale = X.std(axis=0)
        scale[scale == 0] = 1
        differences = (X[better] - X[worse]) / scale
        sides = np.repeat([1, -1], len(differences))
        svm = LinearSVC(C=self.C, fit_intercept=False, dual=False).fit(np.vstack([differences, -differences]), sides)
        self.coef_ = svm.coef_[0] / scale
        return self

    def predict(self, X: np.ndarray) -> np.ndarray:
        return np.nan_to_num(np.asarray(X, float)) @ self.coef_

    def score(self, X: np.ndarray, y: np.ndarray, groups: np.ndarray | None = None) -> float:
        """The share of the judgements that the predictions get right. A tie is wrong."""
        better, worse = judgements(np.asarray(y), np.zeros(len(y)) if groups is None else np.asarray(groups))
        predicted = self.predict(X)
        return float(np.mean(predicted[better] > predicted[worse]))
