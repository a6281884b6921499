"""Every parameter, once. Each is a column of the one-row `params` table, which the SQL models join."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

from relsim.errors import RelsimError, unknown

Value = int | float | str
_LARGEST = 2**31 - 1
_TEACHERS = ("builtin", "seeds", "labels")
STRATEGIES = ("top", "dist-log", "dist-nolog")


@dataclass(frozen=True)
class Param:
    name: str
    default: Value
    meaning: str
    minimum: float = 1
    maximum: float = _LARGEST
    choices: tuple[str, ...] = ()

    @property
    def sql_type(self) -> str:
        return {int: "integer", float: "double", str: "varchar"}[type(self.default)]

    def parse(self, text: Value) -> Value:
        """The value that `text` stands for, if this parameter can take it."""
        if self.choices:
            if str(text).lower() not in self.choices:
                raise unknown(f"value of {self.name}", str(text), self.choices)
            return str(text).lower()
        whole = isinstance(self.default, int)
        try:
            value = int(str(text)) if whole else float(text)
        except ValueError:
            value = math.nan
        if not self.minimum <= value <= self.maximum:
            kind = "a whole number" if whole else "a number"
            raise RelsimError(f"{self.name} takes {kind} from {self.minimum:g} to {self.maximum:.10g}, not {text!r}.")
        return value


BY_SUBJECT = {
    "terms": [
        Param("min_term_count", 2, "A phrase needs this many uses to be a term, and one more per 15M tokens."),
        Param("min_term_association", 0.3, "A phrase needs this NPMI to be a term, and a compound half of it.", 0, 2),
        Param("min_noun_length", 2, "A shorter noun is not paired unless it is labelled."),
    ],
    "similarity": [
        Param("min_context_count", 2, "A word's context counts if it is seen this often."),
        Param("max_words_per_context", 1000, "A context that more words share is dropped."),
        Param("contexts_per_word", 1000, "Each word keeps this many contexts, the strongest by LMI."),
        Param("neighbours_per_word", 200, "The thesaurus keeps this many neighbours of each word."),
        Param("window_length", 3, "A window of 3 reaches two words to each side, and one of 6 five.", 2, 6),
        Param(
            "dimensions", 300, "The length of each word vector. The built-in model was trained with 300.", maximum=2000
        ),
        Param("similar_per_word", 50, "`similar` has this many neighbours of each term.", maximum=1000),
    ],
    "relations": [
        Param("min_score", 0.75, "`relations` lists the pairs that score this or more.", 0, 1),
        Param("teacher", "builtin", "What the model learns from. `train` sets labels.", choices=_TEACHERS),
        Param(
            "inverse_regularisation",
            1.0,
            "How closely the model follows its labels. Less makes it more cautious.",
            1e-6,
            1e6,
        ),
        Param(
            "min_seed_lift",
            0.2,
            "Two frequent nouns need this many seed matches for each sentence that they would share by chance.",
            minimum=0,
        ),
    ],
    # The rest change none of the terms, similar words, relations or taxonomy.
    "Herger 2014": [
        Param("candidates_per_word", 50, "Each noun is paired with this many of its neighbours.", minimum=0),
        Param("min_pattern_tokens", 3, "The fewest tokens in a pattern, X and Y included.", 2, 8),
        Param("max_pattern_tokens", 6, "The most tokens in a pattern, X and Y included.", 2, 8),
        Param("min_pattern_count", 6, "A pattern is frequent if it is seen this often over all pairs."),
        Param("patterns_per_pair", 1000, "Each pair keeps this many frequent patterns, the strongest by LMI."),
        Param("max_pairs_per_pattern", 1000, "For similarity, a pattern keeps this many pairs, the strongest."),
        Param("neighbours_per_pair", 200, "pair_similarity keeps this many neighbours of each pair."),
        Param("stored_neighbours", 20, "pair_cosine keeps this many neighbours of each pair.", maximum=1000),
        Param("features_per_block", 20, "How many contexts, similar words and similar pairs a feature block holds."),
        Param("reference_pairs", 100, "For the similar_pairs block, a feature keeps this many pairs, the strongest."),
        Param("topics", 50, "How many LDA topics pairs have, and how many words have.", 2, 1000),
        Param("cluster_graph", "blend", "How pairs are compared for clustering.", choices=("blend", "overlap")),
        Param("cluster_edges", 10, "Each pair has edges to this many nearest pairs.", maximum=1000),
        Param("cluster_min_weight", 0.0, "A lighter edge is dropped. The thesis has 10, with overlap.", minimum=0),
        Param("cluster_strategy", "dist-log", "How Chinese Whispers weighs a neighbour.", choices=STRATEGIES),
        Param("cluster_mutation", 0.0, "The probability that a node takes a new label in the first round.", 0, 1),
        Param("cluster_rounds", 30, "The most rounds of Chinese Whispers."),
    ],
    "Sun et al. 2013": [
        Param("association", "pmi", "How a window context is weighted.", choices=("count", "pmi", "jaccard", "lmi")),
        Param("contexts_per_window", 5000, "Each term keeps this many window contexts, the strongest."),
        Param("own_seeds", 2000, "With no seed file, the bootstrap starts from this many pairs of each relation."),
        Param("min_pattern_seeds", 2, "A bootstrapped pattern must match this many seeds."),
        Param("patterns_per_relation", 1000, "The bootstrap extracts with this many patterns of each relation."),
        Param("new_seeds", 500, "Each round adds this many instances of each relation to the seeds.", minimum=0),
        Param("bootstrap_rounds", 2, "How many rounds the bootstrap makes.", maximum=20),
        Param("relation_words", 10, "A relation's similarity compares this many relation words of each term."),
    ],
}
PARAMS = {param.name: param for params in BY_SUBJECT.values() for param in params}


def param_named(name: str) -> Param:
    key = name.lower().replace("-", "_")
    if key not in PARAMS:
        raise unknown("parameter", name, PARAMS)
    return PARAMS[key]


def check_together(values: Mapping[str, Value]) -> None:
    if int(values["min_pattern_tokens"]) > int(values["max_pattern_tokens"]):
        raise RelsimError("min_pattern_tokens may not exceed max_pattern_tokens. Change the other one first.")
