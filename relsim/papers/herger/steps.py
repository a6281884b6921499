"""The Python steps of Herger 2014."""

from relsim.relations.steps import SUBTREES
from relsim.terms.steps import NODES
from relsim.warehouse.steps import SentenceMap, Step, sentence_map_step

# What must be built before the patterns of any pairs can be found.
REQUEST_NEEDS = ("spellings", "nodes", "discovered_pairs", "added_pairs", "learned_patterns")
_PATTERN_SIZES = ("min_pattern_tokens", "max_pattern_tokens")
_CLUSTERING = tuple(f"cluster_{name}" for name in ("graph", "edges", "min_weight", "strategy", "mutation", "rounds"))
_PAIR_FEATURES = ("frequent_patterns", "pair_norms", "strongest_patterns")

STEPS = [
    sentence_map_step(
        "discovered_subtrees",
        "Each subtree that holds one of discovered_pairs.",
        "relsim.papers.herger.patterns:find_discovered_subtrees",
        SentenceMap("nodes", NODES, SUBTREES),
        reads=("discovered_pairs",),
        params=_PATTERN_SIZES,
    ),
    sentence_map_step(
        "added_subtrees",
        "Each subtree that holds one of added_pairs.",
        "relsim.papers.herger.patterns:find_added_subtrees",
        SentenceMap("nodes", NODES, SUBTREES),
        reads=("added_pairs", "folded_tokens", "form_terms"),
        params=_PATTERN_SIZES,
    ),
    Step(
        "cosine_neighbours",
        "table",
        "pair_cosine by id, for one order of each pair. Key: a_id, b_id, rank.",
        reads=_PAIR_FEATURES,
        params=("stored_neighbours", "patterns_per_pair"),
        function="relsim.papers.herger.neighbours:cosine_neighbours",
        on_demand=True,
    ),
    Step(
        "pair_clusters",
        "table",
        "clusters by id. Key: x_id, y_id.",
        reads=(*_PAIR_FEATURES, "neighbours"),
        params=(*_CLUSTERING, "patterns_per_pair", "max_pairs_per_pattern"),
        function="relsim.papers.herger.clusters:pair_clusters",
        on_demand=True,
    ),
    Step(
        "topic_weights",
        "table",
        "The LDA models of pairs and of words. Key: family, topic, block, feature.",
        reads=(*REQUEST_NEEDS, "background_total", "common_nouns", "word_contexts"),
        params=("topics",),
        function="relsim.papers.herger.topics:topic_weights",
        on_demand=True,
    ),
    Step(
        "strongest_topics",
        "ephemeral",
        "The strongest topic of each requested pair and term.",
        reads=("requested_pairs", "requested_terms", "pattern_cells", "topic_weights", "word_contexts"),
        function="relsim.papers.herger.topics:strongest_topics_of",
    ),
]
