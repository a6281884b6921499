"""The names that the relation models share. Importing them costs nothing."""

from pathlib import Path

UNRELATED = "unrelated"
NO_EVIDENCE = "no evidence"
BUILT_IN = ("cohyponym", "hypernym", "meronym")
# The blocks of `coefficients`.
BUILTIN_PATHS, LEARNED_PATHS = "builtin_paths", "learned_paths"
STATED = 0.3  # A path with this chance states its relation.
ENGLISH = Path(__file__).parent.parent / "data" / "english"
PATHS_FILE, NETWORK_FILE = ENGLISH / "paths.tsv", ENGLISH / "network.json"
