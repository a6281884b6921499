from math import log2

from tests.sql.harness import case, table

# "1 2 _ 3", and "1 4" where 4 is a term of three words. With a window of 3, term 1 does not reach term 3.
NODES = table(
    "parse_id start position term_id",
    *[(1, position, position, term) for position, term in enumerate([1, 2, None, 3], 1)],
    *[(2, 1, 1, 1), (2, 2, 4, 4)],
)
MEETINGS = table("a_id b_id", (1, 2), (2, 3), (1, 4))

test_window_meetings = case("window_meetings", MEETINGS, nodes=NODES)

test_a_longer_window_reaches_further = case(
    "window_meetings", table("a_id b_id", *MEETINGS[1], (1, 3)), {"window_length": 6}, nodes=NODES
)

test_window_counts = case(
    "window_counts",
    table("a_id b_id n", (1, 2, 2), (2, 3, 1)),
    window_meetings=table("a_id b_id", (1, 2), (2, 3), (1, 2)),
)

test_window_contexts = case(
    "window_contexts", table("term_id other_id n", (1, 4, 3), (4, 1, 3)), window_counts=table("a_id b_id n", (1, 4, 3))
)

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

# "1, 2 and 3" as a chain, and then with both hung on the first.
test_list_meetings = case(
    "list_meetings",
    table("term_id other_id", *[(2, 1), (3, 1), (3, 2)] * 2),
    nodes=table(
        "parse_id position head dep term_id",
        *[(1, 1, 0, "ROOT", 1), (1, 3, 1, "conj", 2), (1, 5, 3, "conj", 3), (1, 6, 5, "amod", 4)],
        *[(2, 1, 0, "root", 1), (2, 3, 1, "conj", 2), (2, 5, 1, "conj", 3)],
    ),
)

PAIRS = table("term_id other_id", (1, 2), (2, 1), (1, 3))
BOTH_WAYS = table("term_id other_id n", (1, 2, 2), (2, 1, 2), (1, 3, 1), (3, 1, 1))

test_coordination_counts = case("coordination_counts", BOTH_WAYS, list_meetings=(PAIRS[0], [*PAIRS[1], (4, 4)]))

test_contrast_counts = case("contrast_counts", BOTH_WAYS, contrast_meetings=PAIRS)

CONTRASTS = ["from hot to cold", "pour hot to warm", "either hot or cold", "so warm or hot", "so cats or dogs"]
IDS = {"hot": 1, "cold": 2, "warm": 3, "cats": 4, "dogs": 5}
WORDS = [(i, position, word) for i, text in enumerate(CONTRASTS) for position, word in enumerate(text.split(), 1)]

# "Either X or Y" is also "X or Y", so it counts twice.
test_contrast_meetings = case(
    "contrast_meetings",
    table("term_id other_id", *[(1, 2)] * 3, (3, 1)),
    nodes=table(
        "parse_id start position word term_id pos",
        *[(i, at, at, word, IDS.get(word), "NOUN" if word.endswith("s") else "ADJ") for i, at, word in WORDS],
    ),
)

test_similarities = case(
    "similarities",
    table("term neighbour score rank pos", ("a", "b", 0.5, 1, "NOUN")),
    fused_neighbours=table("term_id neighbour_id score rank", (1, 2, 0.5, 1)),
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
    "seed_instances",
    table("x_id y_id relation", (1, 2, "hypernym"), (2, 1, "hyponym"), (1, 3, "causes"), (3, 1, "causes ^-1")),
    seeded_pairs=table("x_id y_id relation", (1, 2, "hypernym"), (1, 3, "causes")),
    relation_seeds=table("x", ("a",)),
    relation_inverses=INVERSES,
    listed_relations=LISTED,
)

test_without_seeds_our_surest_relations_serve = case(
    "seed_instances",
    table("x_id y_id relation", (1, 2, "sibling"), (2, 1, "sibling")),
    {"own_seeds": 1},
    seeded_pairs=table("x_id y_id relation:varchar"),
    relation_seeds=table("x"),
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
