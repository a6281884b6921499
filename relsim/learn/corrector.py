"""Learning from labelled pairs how far a prior guess at their relations is off."""

from typing import Any, NamedTuple, Self

import numpy as np
from scipy.sparse import csr_array
from threadpoolctl import threadpool_limits

_LANDMARKS = 1500
_CURVED_WEIGHT = 3.0
_FLOOR = 0.002
_FOLDS = 4
_CALIBRATED_PAIRS = 5000


class Features(NamedTuple):
    """A row for each pair."""

    measures: np.ndarray  # Compared by a Gaussian kernel.
    paths: csr_array
    vectors: np.ndarray


class Corrector:
    """Ridge regression on the difference between the labels and a prior's probabilities, then calibration.

    Far from every labelled pair the correction fades, and the prior stands. With no prior, give zeros.
    `alpha` is the strength of the penalty.
    """

    def __init__(self, alpha: float = 2.0) -> None:
        self.alpha = alpha

    def fit(
        self, features: Features, prior: np.ndarray, targets: np.ndarray, weights: np.ndarray, groups: np.ndarray
    ) -> Self:
        """`prior` and `targets` have shape (pairs, classes). Calibration never tests on a group that it trained on."""
        # Imported first, so that the limit reaches their BLAS. One thread keeps the sums in one order.
        import sklearn.linear_model  # noqa: F401

        with threadpool_limits(1):
            return self._fit(features, prior, targets, weights, groups)

    def _fit(
        self, features: Features, prior: np.ndarray, targets: np.ndarray, weights: np.ndarray, groups: np.ndarray
    ) -> Self:
        from scipy.linalg import cholesky, solve_triangular

        self.mean_, self.scale_ = features.measures.mean(axis=0), features.measures.std(axis=0) + 0.02
        random = np.random.default_rng(0)
        self.landmarks_ = self._scaled(features.measures[np.sort(random.permutation(len(prior))[:_LANDMARKS])])
        # Nystroem's method turns the kernel into columns.
        root = cholesky(self._kernel(self.landmarks_) + 1e-3 * np.eye(len(self.landmarks_)), lower=True)
        curved = solve_triangular(root, self._kernel(self._scaled(features.measures)).T, lower=True).T
        used = np.flatnonzero(np.bincount(features.paths.indices, minlength=features.paths.shape[1]))
        columns = np.empty((len(prior), curved.shape[1] + features.vectors.shape[1] + len(used)), np.float32)
        parts = np.split(columns, np.cumsum([curved.shape[1], features.vectors.shape[1]]), axis=1)
        parts[0][:], parts[1][:] = curved, features.vectors
        for start in range(0, len(prior), 1000):
            parts[2][start : start + 1000] = features.paths[start : start + 1000][:, used].toarray()

        # Rare classes weigh more, or least squares would give them up.
        balanced = weights * (targets @ (1 / np.maximum(weights @ targets, 1)))
        roots = np.sqrt(balanced * weights.sum() / balanced.sum())[:, None].astype(np.float32)
        columns *= roots
        errors = ((targets - prior) * roots).astype(np.float32)
        checked = np.sort(random.permutation(len(prior))[:_CALIBRATED_PAIRS])
        unseen = prior[checked] + self._held_out(columns[checked], errors[checked], groups[checked]) / roots[checked]
        self.calibration_ = _calibration(unseen, targets[checked], weights[checked])

        solution = np.split(self._solved(columns, errors), np.cumsum([part.shape[1] for part in parts[:2]]))
        self.landmark_weights_ = solve_triangular(root.T, solution[0].astype(np.float64))
        self.vector_weights_ = solution[1]
        self.path_weights_ = np.zeros((features.paths.shape[1], targets.shape[1]))
        self.path_weights_[used] = solution[2]
        return self

    def predict_proba(self, features: Features, prior: np.ndarray) -> np.ndarray:
        scores = prior + self._kernel(self._scaled(features.measures)) @ self.landmark_weights_
        scores += features.paths @ self.path_weights_ + features.vectors @ self.vector_weights_
        return _calibrated(scores, self.calibration_)

    def state(self) -> dict[str, Any]:
        return {name: value.tolist() for name, value in vars(self).items() if name.endswith("_")}

    @classmethod
    def of(cls, state: dict[str, Any]) -> "Corrector":
        corrector = cls()
        vars(corrector).update({name: np.array(value) for name, value in state.items()})
        corrector.path_weights_ = corrector.path_weights_.reshape(-1, corrector.landmark_weights_.shape[1])
        return corrector

    def _scaled(self, measures: np.ndarray) -> np.ndarray:
        return (measures - self.mean_) / self.scale_ / np.sqrt(4 * measures.shape[1])

    def _kernel(self, scaled: np.ndarray) -> np.ndarray:
        exponents = 2 * scaled @ self.landmarks_.T
        exponents -= (scaled**2).sum(axis=1, keepdims=True) + (self.landmarks_**2).sum(axis=1)
        return _CURVED_WEIGHT * np.exp(exponents, out=exponents)

    def _solved(self, columns: np.ndarray, errors: np.ndarray) -> np.ndarray:
        from sklearn.linear_model import Ridge

        ridge = Ridge(self.alpha, fit_intercept=False, copy_X=False, solver="cholesky").fit(columns, errors)
        return ridge.coef_.reshape(errors.shape[1], -1).T

    def _held_out(self, columns: np.ndarray, errors: np.ndarray, groups: np.ndarray) -> np.ndarray:
        from sklearn.kernel_ridge import KernelRidge

        products, guesses = columns @ columns.T, np.zeros_like(errors)
        folds = np.unique(groups, return_inverse=True)[1] % _FOLDS
        for fold in np.unique(folds) if folds.any() else ():
            train, test = folds != fold, folds == fold
            ridge = KernelRidge(self.alpha, kernel="precomputed").fit(products[np.ix_(train, train)], errors[train])
            guesses[test] = ridge.predict(products[np.ix_(test, train)])
        return guesses


def _calibrated(scores: np.ndarray, calibration: np.ndarray) -> np.ndarray:
    """`calibration` is a power and a slope for all classes, and a shift for each. Zeros leave probabilities alone."""
    power, slope, *shifts = calibration
    logits = (1 + power) * np.log(np.maximum(scores, 0) + _FLOOR) + slope * scores + shifts
    odds = np.exp(logits - logits.max(axis=1, keepdims=True))
    return odds / odds.sum(axis=1, keepdims=True)


def _calibration(scores: np.ndarray, targets: np.ndarray, weights: np.ndarray) -> np.ndarray:
    from scipy.optimize import minimize

    # A few labels cannot show how far off the scores are, so they change little.
    stiffness = 0.5 + 1e7 / weights.sum() ** 3

    def loss(calibration: np.ndarray) -> float:
        likelihood = weights @ (targets * np.log(_calibrated(scores, calibration) + 1e-12)).sum(axis=1)
        return float((stiffness * calibration @ calibration - likelihood) / weights.sum())

    bounds = [(-1, 2), (0, 20), *[(-3, 3)] * targets.shape[1]]
    return minimize(loss, np.zeros(len(bounds)), bounds=bounds).x
