from math import log2

from tests.papers.herger.test_pair_models import (
    COUNT_COLUMNS,
    COUNTS,
    DISCOVERED,
    DISCOVERED_PATTERNS,
    PAIR_TOTALS,
    TERMS,
)
from tests.support.sql import case, table

REQUESTED = table("x_id y_id a_id b_id", (2, 1, 1, 2))

test_requested_pairs = case("requested_pairs", REQUESTED, labelled_pairs=table("x_id y_id", (2, 1)))

TOTAL = table("n", (18.0,))

test_background_total = case("background_total", TOTAL, discovered_counts=DISCOVERED)

test_background_patterns = case(
    "background_patterns",
    table("pattern_id pattern share", (1, "p", 5 / 18)),
    {"min_pattern_count": 3},
    background_total=TOTAL,
    discovered_patterns=DISCOVERED_PATTERNS,
)

# LMI for (1, 2) is 4 * log2(4 / (6 * 0.5)) = 1.7 with p, and 2 * log2(2 / (6 * 0.1)) = 3.5 with q.
test_learned_patterns = case(
    "learned_patterns",
    table(COUNT_COLUMNS, (1, 2, "q", True, 2), (1, 3, "p", True, 1), (2, 3, "r", False, 1)),
    {"patterns_per_pair": 1},
    subtree_counts=COUNTS,
    pair_totals=PAIR_TOTALS,
    background_patterns=table("pattern share", ("p", 0.5), ("q", 0.1)),
)

BACKGROUND = table("pattern_id pattern share", (1, "p", 5 / 18))

test_pattern_cells = case(
    "pattern_cells",
    table(
        "x_id y_id block feature value",
        (2, 1, "pair_patterns", "p ^-1", 4 * log2(4 * 18 / (6 * 5))),
        (2, 1, "pair_patterns", "q", 2 * log2(2 * 18 / (6 * 2))),
    ),
    requested_pairs=REQUESTED,
    learned_patterns=COUNTS,
    pair_totals=PAIR_TOTALS,
    background_patterns=BACKGROUND,
    background_total=TOTAL,
)

test_repeated_counts = case(
    "repeated_counts",
    table("a_id b_id pattern_id inverse n", (1, 2, 1, False, 4)),
    discovered_counts=DISCOVERED,
    background_patterns=BACKGROUND,
)

REPEATED = table("a_id b_id pattern_id inverse n", (1, 2, 1, False, 4), (1, 3, 1, False, 2))

# Twelve counts: a has 6, b has 4 and c has 2. The context "p ^-1 @ a" has 6, and "p @ b" has 4.
test_noun_contexts = case(
    "noun_contexts",
    table("term_id feature lmi", (1, "p @ b", 4.0), (2, "p ^-1 @ a", 4.0), (3, "p ^-1 @ a", 2.0)),
    {"features_per_block": 1},
    repeated_counts=REPEATED,
    background_patterns=BACKGROUND,
    terms=TERMS,
)

test_requested_terms = case("requested_terms", table("term_id", (1,), (2,)), requested_pairs=REQUESTED)

test_word_sets = case(
    "word_sets",
    table("term_id family feature value", (1, "contexts", "p @ b", 4), (1, "similar", "c", 7)),
    {"features_per_block": 1},
    requested_terms=table("term_id", (1,)),
    noun_contexts=table("term_id feature lmi", (1, "p @ b", 4.0), (2, "p @ c", 1.0)),
    neighbours=table("term_id neighbour_id overlap rank", (1, 3, 7, 1), (1, 2, 6, 2), (2, 1, 6, 1)),
    terms=TERMS,
)

OTHER = "(the other word)"

test_word_set_cells = case(
    "word_set_cells",
    table(
        "block feature value",
        ("f_intersection", "(at least 1)", 1),
        *[("f_x", "both", 2), ("f_x", "left", 1), ("f_y", "both", 3), ("f_y", OTHER, 4)],
        *[("f_union", "both", 3), ("f_union", "left", 1), ("f_union", OTHER, 4), ("f_intersection", "both", 2)],
        *[("f_difference", "left", 1), ("f_difference", OTHER, 4), ("f_x_only", "left", 1), ("f_y_only", OTHER, 4)],
    ),
    requested_pairs=REQUESTED,
    word_sets=table(
        "term_id family feature value member_id",
        *[(2, "f", "left", 1.0, 7), (2, "f", "both", 2.0, 8), (1, "f", "both", 3.0, 8), (1, "f", "b", 4.0, 2)],
    ),
)

SVO = table("a_id b_id verb_id inverse n", (1, 2, 9, True, 1))

test_svo_counts = case(
    "svo_counts",
    SVO,
    mentions=table(
        "parse_id position head dep term_id",
        *[
            (1, 1, 2, "nsubj", 2),
            (1, 2, 0, "ROOT", 9),
            (1, 3, 2, "dobj", 1),
            (1, 4, 2, "conj", 8),
            (1, 5, 4, "dobj", 3),
        ],
    ),
)

test_reference_features = case(
    "reference_features",
    table("space feature_id a_id b_id inverse", ("patterns", 1, 1, 2, False), ("svo", 9, 1, 2, True)),
    {"reference_pairs": 1},
    repeated_counts=REPEATED,
    svo_counts=SVO,
)

# The asked pair (2, 1) has p ^-1, as (3, 1) has. It is the subject of verb 9, as 1 is in (1, 3).
REQUESTED_NEIGHBOURS = table(
    "x_id y_id space other_x_id other_y_id overlap rank", (2, 1, "patterns", 3, 1, 1, 1), (2, 1, "svo", 1, 3, 1, 1)
)

test_requested_neighbours = case(
    "requested_neighbours",
    REQUESTED_NEIGHBOURS,
    requested_pairs=REQUESTED,
    learned_patterns=COUNTS,
    background_patterns=BACKGROUND,
    svo_counts=SVO,
    reference_features=table(
        "space feature_id a_id b_id inverse",
        *[("patterns", 1, 1, 2, False), ("patterns", 1, 1, 3, False), ("svo", 9, 1, 3, False), ("svo", 1, 2, 3, False)],
    ),
)

test_similar_pair_cells = case(
    "similar_pair_cells",
    table(
        "x_id y_id block feature value",
        (2, 1, "similar_pairs", "patterns: c, a", 1),
        (2, 1, "similar_pairs", "svo: a, c", 1),
    ),
    requested_neighbours=(REQUESTED_NEIGHBOURS[0], [*REQUESTED_NEIGHBOURS[1], (2, 1, "svo", 3, 2, 1, 21)]),
    terms=TERMS,
)

test_topic_cells = case(
    "topic_cells",
    table("block feature value", ("pair_topic", "7", 0.5), ("topic_x", "9", 0.7), ("topic_y", "8", 0.6)),
    requested_pairs=REQUESTED,
    strongest_topics=table(
        "x_id y_id family topic share", (2, 1, "pairs", 7, 0.5), (1, 1, "words", 8, 0.6), (2, 2, "words", 9, 0.7)
    ),
)
