"""A small feed-forward network as plain data."""

from collections.abc import Mapping
from typing import Any

import numpy as np


def network_probabilities(network: Mapping[str, Any], features: Mapping[str, np.ndarray]) -> np.ndarray:
    """Shape (pairs, classes): the mean of the members' softmax. Inputs are held within the range seen in training."""
    inputs = np.column_stack([features[name] for name in network["features"]]).astype(np.float64)
    inputs = (inputs.clip(network["low"], network["high"]) - network["mean"]) / network["scale"]
    total = np.zeros((len(inputs), len(network["classes"])))
    for layers in network["members"]:
        hidden = inputs
        for depth, (weights, bias) in enumerate(layers):
            hidden = (np.maximum(hidden, 0) if depth else hidden) @ np.asarray(weights) + bias
        odds = np.exp(hidden - hidden.max(axis=1, keepdims=True))
        total += odds / odds.sum(axis=1, keepdims=True)
    return total / len(network["members"])
