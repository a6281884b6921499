"""The names that the modules of similarity share. Importing them costs nothing."""

SPACE_NAMES = ("dependency", "window", "coordination")
VECTORS = tuple(f"{name}_vectors" for name in SPACE_NAMES)
SPACES = (*VECTORS, *(table.replace("_vectors", "_quantiles") for table in VECTORS))  # All of their tables.
DEFAULT_COMPONENTS = (*VECTORS, "contrast")
SCORE_NEEDS = (*SPACES, "contrast_counts", "terms")  # The steps that the fused score reads.
# The parts of speech that share their weights.
WORD_CLASSES = {"NOUN": "NOUN", "PROPN": "NOUN", "VERB": "VERB", "ADJ": "ADJ", "ADV": "ADJ"}
