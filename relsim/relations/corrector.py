"""Learning from labelled pairs how far a prior guess at their relations is off."""

import io
from typing import NamedTuple, Self

import numpy as np
from scipy.sparse import csr_array
from threadpoolctl import threadpool_limits

from relsim.learn.in_batches import in_batches
from relsim.relations.calibration import calibrated, fit_calibration
from relsim.relations.constants import (
    CALIBRATION_PAIRS,
    CLASS_BALANCE_POWER,
    FOLDS,
    GAUSSIAN_KERNEL,
    GAUSSIAN_WIDTH,
    JOINT_KERNEL,
    LEAST_NOISE,
    LEAST_SPREAD,
    RIDGE_PENALTY,
    SAME_WORD_KERNEL,
)

_ROWS_AT_ONCE = 512


class Features(NamedTuple):
    """A row for each pair."""

    measures: np.ndarray  # Two pairs are compared by a Gaussian of these,
    paths: csr_array  # by the products of these
    vectors: np.ndarray  # and of these,
    x_vectors: np.ndarray  # by how alike their left words are times how alike their right words are,
    y_vectors: np.ndarray
    y_ids: np.ndarray  # and by whether the right word is the same, if that helps on held-out pairs.


class Corrector:
    """Kernel ridge regression on the difference between the labels and a prior's probabilities, then calibration.

    Far from every labelled pair the correction fades, and the prior stands. With no prior, give zeros.
    `alpha` is the strength of the penalty. Fitting n pairs takes 4 n² bytes.
    """

    def __init__(self, alpha: float = RIDGE_PENALTY, threads: int = 1) -> None:
        self.alpha = alpha
        self.threads = threads

    def fit(
        self,
        features: Features,
        prior: np.ndarray,
        targets: np.ndarray,
        weights: np.ndarray,
        is_real: np.ndarray,
        regularisation: np.ndarray | float = 1.0,
    ) -> Self:
        """`prior` and `targets` have shape (pairs, classes). Only the rows that are `is_real` calibrate.

        `regularisation` multiplies each row's penalty, so that it says less about other pairs.
        """
        self.mean_, self.scale_ = features.measures.mean(axis=0), features.measures.std(axis=0) + LEAST_SPREAD
        self.landmarks_ = self._scaled(features.measures).astype(np.float32)
        kernel, errors = self._kernel(features), targets - prior
        balanced = weights * (targets @ np.maximum(weights @ targets, 1) ** CLASS_BALANCE_POWER)
        noise = self.alpha * regularisation * balanced.sum() / (balanced * weights.sum())
        self.y_ids_, words = np.unique(features.y_ids, return_inverse=True)

        # Whole words are drawn, so that the sample repeats them as often as the rest does.
        random = np.random.default_rng(0)
        places = random.permutation(len(self.y_ids_))[words]
        rows = np.sort(np.argsort(places, kind="stable")[:CALIBRATION_PAIRS])
        sample, is_same, trust = kernel[np.ix_(rows, rows)], words[rows, None] == words[rows], (weights * is_real)[rows]

        def held_out(rote: float, folds: np.ndarray) -> np.ndarray:
            return prior[rows] + self._held_out(sample + np.float32(rote) * is_same, noise[rows], errors[rows], folds)

        folds = random.permutation(len(rows)) % FOLDS
        trials = {rote: held_out(rote, folds) for rote in (0, SAME_WORD_KERNEL)}
        rote = max(trials, key=lambda rote: trust @ targets[rows, trials[rote].argmax(axis=1)])
        # The model is surer of a pair whose right word it has seen, so the two kinds are calibrated apart.
        kinds = held_out(rote, places[rows] % FOLDS), trials[rote]
        with threadpool_limits(1):
            self.calibrations_ = np.array([fit_calibration(scores, targets[rows], trust) for scores in kinds])
            for start in range(0, len(kernel), _ROWS_AT_ONCE):
                some = slice(start, start + _ROWS_AT_ONCE)
                kernel[some] += np.float32(rote) * (words[some, None] == words)
            self._unfold(features, _solved(kernel, noise, errors), words, rote)
        return self

    def _kernel(self, features: Features) -> np.ndarray:
        used = np.flatnonzero(np.bincount(features.paths.indices, minlength=features.paths.shape[1]))
        linear = np.empty((len(features.y_ids), len(used) + features.vectors.shape[1]), np.float32)
        for start in range(0, len(linear), _ROWS_AT_ONCE):
            some = slice(start, start + _ROWS_AT_ONCE)
            linear[some] = np.hstack([features.paths[some][:, used].toarray(), features.vectors[some]])
        x, y = (vectors.astype(np.float32) for vectors in (features.x_vectors, features.y_vectors))
        kernel = np.empty((len(linear),) * 2, np.float32)

        def fill(rows: slice) -> np.ndarray:
            earlier = slice(rows.stop)
            band = linear[rows] @ linear[earlier].T + _gaussian(self.landmarks_[rows], self.landmarks_[earlier])
            band += JOINT_KERNEL * (x[rows] @ x[earlier].T) * (y[rows] @ y[earlier].T)
            kernel[rows, earlier], kernel[earlier, rows] = band, band.T
            return band[:0, :0]

        in_batches(fill, len(kernel), _ROWS_AT_ONCE, self.threads)
        return kernel

    def _held_out(self, kernel: np.ndarray, noise: np.ndarray, errors: np.ndarray, folds: np.ndarray) -> np.ndarray:
        import scipy.linalg  # noqa: F401  Its own BLAS must be loaded before the limit on threads is set.

        def guesses(fold: slice) -> np.ndarray:
            test = folds == fold.start
            train, found = ~test, np.zeros((1, *errors.shape))
            if train.any():
                found[0, test] = kernel[np.ix_(test, train)] @ _solved(
                    kernel[np.ix_(train, train)], noise[train], errors[train]
                )
            return found

        return in_batches(guesses, FOLDS, 1, self.threads).sum(axis=0)

    def _unfold(self, features: Features, duals: np.ndarray, words: np.ndarray, rote: float) -> None:
        """All but the Gaussian part become weights of the features, which are quicker to apply."""
        self.landmark_weights_ = duals
        self.path_weights_, self.vector_weights_ = features.paths.T @ duals, features.vectors.T @ duals
        joint = [(features.x_vectors.T * own) @ features.y_vectors for own in duals.T]
        self.joint_weights_ = JOINT_KERNEL * np.hstack(joint).astype(np.float32)
        self.word_weights_ = rote * np.column_stack([np.bincount(words, own) for own in duals.T])

    def predict_proba(self, features: Features, prior: np.ndarray) -> np.ndarray:
        """In double precision, so that a pair's probabilities do not depend on the other rows."""
        scores = (
            prior
            + _gaussian(self._scaled(features.measures), self.landmarks_.astype(np.float64)) @ self.landmark_weights_
        )
        scores += features.paths @ self.path_weights_ + features.vectors @ self.vector_weights_
        joint = (features.x_vectors.astype(np.float64) @ self.joint_weights_).reshape(*prior.shape, -1)
        scores += np.einsum("pcd,pd->pc", joint, features.y_vectors)
        words = np.searchsorted(self.y_ids_, features.y_ids).clip(max=len(self.y_ids_) - 1)
        is_seen = (self.y_ids_[words] == features.y_ids)[:, None]
        scores += is_seen * self.word_weights_[words]
        return np.where(is_seen, *(calibrated(scores, calibration) for calibration in self.calibrations_[::-1]))

    def to_bytes(self) -> bytes:
        np.savez(stream := io.BytesIO(), **{name: value for name, value in vars(self).items() if name.endswith("_")})
        return stream.getvalue()

    @classmethod
    def from_bytes(cls, arrays: bytes) -> "Corrector":
        corrector = cls()
        vars(corrector).update(np.load(io.BytesIO(arrays), allow_pickle=False))
        return corrector

    def _scaled(self, measures: np.ndarray) -> np.ndarray:
        return (measures - self.mean_) / self.scale_ / np.sqrt(GAUSSIAN_WIDTH * measures.shape[1])


def _gaussian(rows: np.ndarray, others: np.ndarray) -> np.ndarray:
    exponents = 2 * rows @ others.T
    exponents -= (rows**2).sum(axis=1, keepdims=True) - float(np.log(GAUSSIAN_KERNEL))
    exponents -= (others**2).sum(axis=1)
    return np.exp(exponents, out=exponents)


def _solved(kernel: np.ndarray, noise: np.ndarray, errors: np.ndarray) -> np.ndarray:
    """It overwrites the kernel."""
    from scipy.linalg import cho_factor, cho_solve

    kernel[np.diag_indices(len(kernel))] += np.maximum(noise, LEAST_NOISE)
    factor = cho_factor(kernel.T, overwrite_a=True, check_finite=False)
    return cho_solve(factor, errors.astype(np.float32), check_finite=False).astype(np.float64)
