from math import log2

from tests.support.sql import case, table

TERMS = table("term_id term pos", (1, "a", "NOUN"), (2, "b", "NOUN"), (3, "c", "VERB"))
# Twenty counts. Term 1 has 10, term 2 has 2 and term 3 has 8, so every PMI is 1.
CONTEXTS = table("term_id other_id n", (1, 2, 2), (1, 3, 8), (2, 1, 2), (3, 1, 8))


def weights(association, with_2, with_3):
    expected = table("term_id other_id weight", (1, 2, with_2), (2, 1, with_2), (1, 3, with_3), (3, 1, with_3))
    return case("window_features", expected, {"association": association}, window_contexts=CONTEXTS)


test_raw_counts = weights("count", 2, 8)
test_pmi = weights("pmi", 1, 1)
test_jaccard = weights("jaccard", 2 / 10, 8 / 10)

# With 12 more counts elsewhere, every PMI of term 1 is log2(3.2).
test_only_the_strongest_contexts_by_lmi_stay = case(
    "window_features",
    table(
        "term_id other_id weight",
        (1, 3, 8 * log2(3.2)),
        (2, 1, 2 * log2(3.2)),
        (3, 1, 8 * log2(3.2)),
        (4, 5, 6 * log2(32 / 6)),
        (5, 4, 6 * log2(32 / 6)),
    ),
    {"association": "lmi", "contexts_per_window": 1},
    window_contexts=(CONTEXTS[0], [*CONTEXTS[1], (4, 5, 6), (5, 4, 6)]),
)

FEATURES = table("term_id other_id weight", (1, 7, 3.0), (1, 8, 4.0), (3, 7, 2.0), (2, 9, 1.0))
NORMS = table("term_id length", (1, 5.0), (3, 2.0), (2, 1.0))

test_window_norms = case("window_norms", NORMS, window_features=FEATURES)

test_window_similarity = case(
    "window_similarity",
    table("term neighbour ds", ("a", "c", 0.6), ("c", "a", 0.6)),
    window_features=FEATURES,
    window_norms=NORMS,
    terms=TERMS,
)

INVERSES = table(
    "relation inverse",
    *[("sibling", "sibling"), ("hypernym", "hyponym"), ("hyponym", "hypernym")],
    *[("meronym", "holonym"), ("holonym", "meronym")],
)
LISTED = table("x_id y_id relation score", (1, 2, "cohyponym", 0.9), (1, 3, "cohyponym", 0.8))

test_relation_inverses = case("relation_inverses", INVERSES)

test_seeds_are_read_both_ways = case(
    "initial_instances",
    table("x_id y_id relation", (1, 2, "hypernym"), (2, 1, "hyponym"), (1, 3, "causes"), (3, 1, "causes ^-1")),
    bootstrap_pair_ids=table("x_id y_id relation", (1, 2, "hypernym"), (1, 3, "causes")),
    bootstrap_pairs=table("x", ("a",)),
    relation_inverses=INVERSES,
    listed_relations=LISTED,
)

test_without_seeds_our_surest_relations_serve = case(
    "initial_instances",
    table("x_id y_id relation", (1, 2, "sibling"), (2, 1, "sibling")),
    {"own_seeds": 1},
    bootstrap_pair_ids=table("x_id y_id relation:varchar"),
    bootstrap_pairs=table("x"),
    relation_inverses=INVERSES,
    listed_relations=LISTED,
)

BOOTSTRAP = table(
    "x_id y_id n patterns example round pattern tags entities relation weight",
    (None, None, 4, None, None, 1, "X or Y", "NOUN CCONJ NOUN", "- - -", "sibling", 2.5),
    (1, 2, 3, 1, 9, 2, None, None, None, "sibling", 2.5),
)

test_relation_patterns = case(
    "relation_patterns",
    table("pattern relation score seeds round", ("X or Y", "sibling", 2.5, 4, 1)),
    bootstrap=BOOTSTRAP,
)

test_relation_instances = case(
    "relation_instances",
    table("x y relation weight n patterns round sentence_id", ("a", "b", "sibling", 2.5, 3, 1, 2, 77)),
    bootstrap=BOOTSTRAP,
    terms=TERMS,
    parses=table("ordinal sentence_id", (9, 77)),
)
