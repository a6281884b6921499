"""Whether one system really beats another on the same items."""

import numpy as np
from scipy.stats import norm, spearmanr


def approximate_randomization(one: np.ndarray, other: np.ndarray, shuffles: int = 9999, seed: int = 0) -> float:
    """The two-sided p of the difference between two systems' summed scores, item by item (Noreen 1989)."""
    differences = np.asarray(one, float) - other
    differences = differences[differences != 0]
    signs = np.random.default_rng(seed).choice([-1.0, 1.0], (shuffles, len(differences)))
    return float((np.sum(np.abs(signs @ differences) >= abs(differences.sum()) - 1e-9) + 1) / (shuffles + 1))


def steiger_test(one: float, other: float, between: float, size: int) -> float:
    """The two-sided p that two correlations with one gold standard are equal (Steiger 1980, equation 14).

    `between` is the correlation of the two systems with each other.
    """
    if np.isclose(one, other) or size <= 3:
        return 1.0
    mean_square = ((one + other) / 2) ** 2
    covariance = between * (1 - 2 * mean_square) - mean_square * (1 - 2 * mean_square - between**2) / 2
    with np.errstate(divide="ignore", invalid="ignore"):
        z = (np.arctanh(one) - np.arctanh(other)) * np.sqrt((size - 3) / (2 - 2 * covariance / (1 - mean_square) ** 2))
    return float(2 * norm.sf(abs(z)))


def correlation(one: np.ndarray, other: np.ndarray) -> float:
    """Spearman's, and 0 where either side is constant."""
    return float(spearmanr(one, other).statistic) if np.ptp(one) and np.ptp(other) else 0.0
