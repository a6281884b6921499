from math import log2

from tests.support.sql import query_case, table

test_a_pair_gets_the_relation_whose_patterns_score_most_and_its_other_order_the_inverse = query_case(
    "weighed_instances",
    table(
        "x_id y_id relation weight n patterns example",
        (1, 2, "hypernym", 0.9, 5, 2, 3),
        (2, 1, "hyponym", 0.9, 5, 2, 3),
        (3, 4, "eats", 0.2, 1, 1, 8),
        (4, 3, "eats ^-1", 0.2, 1, 1, 8),
    ),
    {"matches": "found", "patterns": "scored"},
    found=table(
        "x_id y_id pattern_id n example",
        *((1, 2, 0, 2, 7), (1, 2, 0, 3, 3), (1, 2, 1, 1, 4), (1, 2, 2, 9, 1), (3, 4, 3, 1, 8)),
    ),
    scored=table(
        "pattern_id relation score", (0, "hypernym", 0.5), (1, "hypernym", 0.4), (2, "sibling", 0.8), (3, "eats", 0.2)
    ),
    relation_inverses=table("relation inverse", ("hypernym", "hyponym"), ("sibling", "sibling")),
)

INSTANCES = {
    "bootstrap": table(
        "x_id y_id relation weight n patterns",
        *((1, 7, "hypernym", 3.0, 3, 1), (1, 8, "hypernym", 2.0, 1, 1), (2, 8, "hypernym", 1.0, 4, 2)),
    ),
    "requested": table("term_id", (1,)),
}

test_relation_words_are_the_strongest_of_each_term = query_case(
    "relation_words",
    table("term_id relation word_id", (1, "hypernym", 7)),
    {"terms": "requested", "count": 1, "share": 1.0},
    **INSTANCES,
)

test_relation_associations_are_positive_pmi = query_case(
    "relation_associations",
    table("row column by_count by_patterns", (1, 0, log2(3 * 8 / (4 * 3)), log2(1 * 4 / (2 * 1))), (1, 1, 0.0, 0.0)),
    {"terms": "requested", "share": 1.0},
    **INSTANCES,
)
