"""The Python steps that find relations."""

import polars as pl

from relsim.similarity.constants import SPACES
from relsim.terms.steps import NODES
from relsim.warehouse.steps import SentenceMap, Step, lookup_step, sentence_map_step

_PAIR = {"a_id": pl.Int32, "b_id": pl.Int32}
SUBTREES = pl.Schema({**_PAIR, "pattern": pl.String, "inverse": pl.Boolean})
PATHS = SentenceMap(
    "nodes",
    (*NODES, "lemma"),
    pl.Schema(
        {
            **_PAIR,
            **dict.fromkeys(["path", "x_marks", "y_marks"], pl.String),
            **dict.fromkeys(["inverse", "denied"], pl.Boolean),
            "ordinal": pl.Int32,
        }
    ),
)
# What must be built to find the paths of any pair, to weigh the evidence about it, and to give it a relation.
PATH_NEEDS = ("common_nouns", "folded_tokens", "form_terms", "nodes", "parses", "path_counts")
EVIDENCE = (
    *PATH_NEEDS,
    *SPACES,
    *("arc_contexts", "form_lemmas", "fused_neighbours", "inner_paths", "term_heads", "terms", "word_features"),
)
MODEL = (*EVIDENCE, "correction", "head_links", "path_weights", "seed_labels", "statements", "supervision")
_EXAMPLES = ("labelled_pairs", "seed_examples", "supervision")

STEPS = [
    lookup_step(
        "relsim.relations.lookup_tables:relation_types",
        "The relations that relsim knows, with their other names, inverse, wording and SKOS property. Key: name.",
    ),
    lookup_step(
        "relsim.relations.lookup_tables:relation_constants", "The values of relsim/relations/constants.py. Key: none."
    ),
    lookup_step(
        "relsim.relations.lookup_tables:corpus_language",
        "The corpus's language, and whether it has a built-in model. Key: none.",
        "settings",
    ),
    sentence_map_step(
        "seed_subtrees",
        "Each match of a seed pattern.",
        "relsim.relations.seed_matches:find_seed_matches",
        SentenceMap("nodes", NODES, pl.Schema([*SUBTREES.items(), ("ordinal", pl.Int32)])),
        reads=("common_nouns", "seed_patterns", "settings"),
    ),
    sentence_map_step(
        "noun_paths",
        "Each labelled path between two common nouns.",
        "relsim.relations.paths:find_noun_paths",
        PATHS,
        reads=("common_nouns", "settings"),
    ),
    Step(
        "coefficients",
        "table",
        "What each feature of a path adds to the log-odds that it states a relation. Key: relation, block, feature.",
        reads=(*PATH_NEEDS, *_EXAMPLES),
        function="relsim.relations.train:coefficients",
    ),
    Step(
        "correction",
        "table",
        "What the model has learned from this corpus's labels or seeds, if anything, as NumPy arrays. Key: none.",
        reads=(*EVIDENCE, *_EXAMPLES, "head_links", "path_weights", "statements"),
        params=("inverse_regularisation",),
        function="relsim.relations.train:correction",
    ),
    Step(
        "pair_scores",
        "table",
        "The stored model's likeliest relation for both orders of each suggested or labelled pair. Key: x_id, y_id.",
        reads=(*MODEL, "labelled_pairs", "suggestions"),
        function="relsim.relations.predict:pair_scores",
    ),
]
