"""The fused similarity scores: which parts each has, and its shipped weights."""

import json
from pathlib import Path

from relsim.errors import unknown

RELATIONS = ("sibling", "hyponym", "hypernym", "meronym", "holonym")
VECTORS = ("dependency_vectors", "window_vectors", "coordination_vectors")
PAPER_PARTS = ("ds", *(f"rs_{relation}" for relation in RELATIONS))
DEFAULT_PARTS = ("ds", "dependency", *VECTORS, "association", "coordination", "contrast")
DEFAULT_STEPS = (
    "terms",
    "window_counts",
    "window_features",
    "word_features",
    "coordination_counts",
    "contrast_counts",
    *VECTORS,
)
WEIGHTS_FILE = Path(__file__).parent.parent / "data" / "fusion.json"
# What each score reads.
MEASURES = {"default": DEFAULT_STEPS, "fuse": ("window_features", "bootstrap"), "ds": ("window_features",)}


def weights_of(measure: str) -> dict[str, float]:
    if measure not in MEASURES:
        raise unknown("measure", measure, MEASURES)
    return {"ds": 1.0} if measure == "ds" else json.loads(WEIGHTS_FILE.read_bytes())[measure]
