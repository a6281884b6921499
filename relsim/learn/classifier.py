"""The relation classifier of Herger 2014, section 3.3.1.1."""

from typing import Self

import numpy as np
from scipy.sparse import csr_array
from scipy.special import expit
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.linear_model import LogisticRegression


class RelationClassifier(ClassifierMixin, BaseEstimator):
    """One logistic regression for each relation against the rest. The likeliest relation wins.

    `C` is the inverse of the penalty's strength. `l1_ratio` is 1 for the thesis's L1 penalty, or 0 for L2.
    With `class_weight="balanced"`, a relation weighs as much as all the rest together.
    After `fit`, `coef_` has shape (classes, features) and `intercept_` (classes,), even for two classes.
    """

    def __init__(self, C: float = 1.0, l1_ratio: float = 1, class_weight: str | None = None) -> None:
        self.C = C
        self.l1_ratio = l1_ratio
        self.class_weight = class_weight

    def fit(self, X: csr_array, y: np.ndarray, sample_weight: np.ndarray | None = None) -> Self:
        """`X` has shape (pairs, features) and 32-bit indices; `y` holds at least two relations."""
        y = np.asarray(y)
        self.classes_ = np.unique(y)
        models = [
            LogisticRegression(
                C=self.C, l1_ratio=self.l1_ratio, class_weight=self.class_weight, solver="liblinear", random_state=0
            ).fit(X, y == name, sample_weight)
            for name in self.classes_
        ]
        self.coef_ = np.vstack([model.coef_ for model in models])
        self.intercept_ = np.concatenate([model.intercept_ for model in models])
        return self

    def decision_function(self, X: csr_array) -> np.ndarray:
        return X @ self.coef_.T + self.intercept_

    def predict_proba(self, X: csr_array) -> np.ndarray:
        probabilities = expit(self.decision_function(X))
        return probabilities / probabilities.sum(axis=1, keepdims=True)

    def predict(self, X: csr_array) -> np.ndarray:
        return self.classes_[self.decision_function(X).argmax(axis=1)]
