"""The names that the relation models share. Importing them costs nothing."""

from relsim import languages
from relsim.relation_types import COHYPONYM, HYPERNYM, MERONYM

NO_EVIDENCE = "no evidence"
BUILT_IN = (COHYPONYM, HYPERNYM, MERONYM)  # In the order of the network's outputs.
# The blocks of `coefficients`.
BUILTIN_PATHS, LEARNED_PATHS = "builtin_paths", "learned_paths"
STATED = 0.3  # A path with this chance states its relation.
ENGLISH = languages.FOLDER / "en"
PATHS_FILE, NETWORK_FILE = ENGLISH / "paths.tsv", ENGLISH / "network.json"
PAIR = ["x_id", "y_id"]
