"""Turning rough scores for each class into probabilities."""

import numpy as np

from relsim.relations.constants import (
    FEW_LABELS_STIFFNESS,
    POWER_BOUNDS,
    SCORE_FLOOR,
    SHIFT_BOUNDS,
    SLOPE_BOUNDS,
    STIFFNESS,
)


def calibrated(scores: np.ndarray, calibration: np.ndarray) -> np.ndarray:
    """`calibration` is a power and a slope for all classes, and a shift for each. Zeros leave probabilities alone."""
    power, slope, *shifts = calibration
    logits = (1 + power) * np.log(np.maximum(scores, 0) + SCORE_FLOOR) + slope * scores + shifts
    odds = np.exp(logits - logits.max(axis=1, keepdims=True))
    return odds / odds.sum(axis=1, keepdims=True)


def fit_calibration(scores: np.ndarray, targets: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """From scores that were made without seeing the targets."""
    from scipy.optimize import minimize

    # A few labels cannot show how far off the scores are, so they change little.
    total = max(weights.sum(), 1)
    stiffness = STIFFNESS + FEW_LABELS_STIFFNESS / total**3

    def loss(calibration: np.ndarray) -> float:
        likelihood = weights @ (targets * np.log(calibrated(scores, calibration) + 1e-12)).sum(axis=1)
        return float((stiffness * calibration @ calibration - likelihood) / total)

    bounds = [POWER_BOUNDS, SLOPE_BOUNDS, *[SHIFT_BOUNDS] * targets.shape[1]]
    return minimize(loss, np.zeros(len(bounds)), bounds=bounds).x
