"""The fused similarity scores: which parts each has, and its shipped weights."""

import json
from pathlib import Path

from relsim.errors import unknown

RELATIONS = ("sibling", "hyponym", "hypernym", "meronym", "holonym")
VECTORS = ("dependency_vectors", "window_vectors", "coordination_vectors")
SPACES = (*VECTORS, *(table.replace("_vectors", "_levels") for table in VECTORS))  # All of their tables.
PAPER_PARTS = ("ds", *(f"rs_{relation}" for relation in RELATIONS))
DEFAULT_PARTS = (*VECTORS, "contrast")
ALL_PARTS = (*PAPER_PARTS, *DEFAULT_PARTS, "dependency", "association", "coordination")
# The steps that each score reads.
MEASURES = {
    "default": (*SPACES, "contrast_counts", "terms"),
    "fuse": ("window_features", "bootstrap"),
    "ds": ("window_features",),
}
WEIGHTS_FILE = Path(__file__).parent.parent / "data" / "fusion.json"
WORD_CLASSES = {"NOUN": "NOUN", "PROPN": "NOUN", "VERB": "VERB", "ADJ": "ADJ", "ADV": "ADJ"}


def weights_of(measure: str) -> dict[str, dict[str, float]]:
    """Each part's weight for each word class."""
    if measure not in MEASURES:
        raise unknown("measure", measure, MEASURES)
    if measure == "ds":
        return {"ds": dict.fromkeys(WORD_CLASSES.values(), 1.0)}
    return json.loads(WEIGHTS_FILE.read_bytes())[measure]
