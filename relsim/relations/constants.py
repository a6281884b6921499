"""The names that the relation models share. Importing them costs nothing."""

from relsim import languages

UNRELATED = "unrelated"
NO_EVIDENCE = "no evidence"
BUILT_IN = ("cohyponym", "hypernym", "meronym")
# The blocks of `coefficients`.
BUILTIN_PATHS, LEARNED_PATHS = "builtin_paths", "learned_paths"
STATED = 0.3  # A path with this chance states its relation.
ENGLISH = languages.FOLDER / "en"
PATHS_FILE, NETWORK_FILE = ENGLISH / "paths.tsv", ENGLISH / "network.json"
PAIR = ["x_id", "y_id"]
