from math import log2

from tests.support.sql import case, table

COUNT_COLUMNS = "a_id b_id pattern inverse n"
SUBTREES = table(
    "a_id b_id pattern inverse ordinal", (1, 2, "p", False, 8), (1, 2, "p", False, 3), (1, 2, "p", True, 9)
)
COUNTED = table(COUNT_COLUMNS, (1, 2, "p", False, 2), (1, 2, "p", True, 1))

test_discovered_counts = case("discovered_counts", COUNTED, discovered_subtrees=SUBTREES)

test_added_counts = case("added_counts", COUNTED, added_subtrees=SUBTREES)

test_discovered_pairs_are_cut_after_the_filter = case(
    "discovered_pairs",
    table("a_id b_id", (2, 3), (1, 4)),
    {"candidates_per_word": 1},
    candidate_neighbours=table("term_id neighbour_id score", (3, 9, 7), (3, 2, 6), (3, 1, 5), (9, 1, 1), (2, 3, 1)),
    common_nouns=table("term_id", (1,), (2,), (3,), (4,)),
    seed_matches=table("a_id b_id", (1, 4), (2, 3)),
)

test_added_pairs = case(
    "added_pairs",
    table("a_id b_id", (1, 3)),
    labelled_pairs=table("x_id y_id", (2, 1), (3, 1), (1, 3)),
    discovered_pairs=table("a_id b_id", (1, 2)),
)

# Ten counts, and so twenty with the inverses. Pair (1, 2) has 6, (1, 3) has 3 and (2, 3) has 1.
DISCOVERED = table(
    COUNT_COLUMNS,
    (1, 2, "p", False, 4),
    (1, 2, "q", True, 2),
    (1, 3, "p", True, 1),
    (1, 3, "r", False, 1),
    (1, 3, "s", False, 1),
)
ADDED = table(COUNT_COLUMNS, (2, 3, "r", False, 1))
COUNTS = table(COUNT_COLUMNS, *DISCOVERED[1], *ADDED[1])
DISCOVERED_PATTERNS = table("pattern n pairs", ("p", 5, 2), ("q", 2, 1))
ADDED_PATTERNS = table("pattern n pairs", ("r", 2, 2))
PATTERN_TOTALS = table("pattern n pairs", ("p", 5, 2), ("q", 2, 1), ("r", 2, 2))
PAIR_TOTALS = table("a_id b_id n patterns", (1, 2, 6, 2), (1, 3, 3, 3), (2, 3, 1, 1))
TERMS = table("term_id term", (1, "a"), (2, "b"), (3, "c"))
DIRECTED_COLUMNS = "x y x_id y_id a_id b_id flipped n patterns"
DIRECTED = table(DIRECTED_COLUMNS, ("a", "b", 1, 2, 1, 2, False, 6, 2), ("b", "a", 2, 1, 1, 2, True, 6, 2))

test_subtree_counts = case("subtree_counts", COUNTS, discovered_counts=DISCOVERED, added_counts=ADDED)

test_discovered_patterns = case("discovered_patterns", DISCOVERED_PATTERNS, discovered_counts=DISCOVERED)

test_added_patterns = case("added_patterns", ADDED_PATTERNS, subtree_counts=COUNTS, added_counts=ADDED)

test_pattern_totals = case(
    "pattern_totals",
    table("pattern n pairs", ("p", 9, 3), ("q", 2, 1)),
    discovered_patterns=DISCOVERED_PATTERNS,
    added_patterns=table("pattern n pairs", ("p", 9, 3)),
)

test_pair_totals = case("pair_totals", PAIR_TOTALS, subtree_counts=COUNTS)

test_directed_pairs = case("directed_pairs", DIRECTED, pair_totals=(PAIR_TOTALS[0], PAIR_TOTALS[1][:1]), terms=TERMS)

test_subtree_lmi = case(
    "subtree_lmi",
    table(
        "a_id b_id pattern pmi npmi lmi",
        (1, 2, "p", log2(8 / 3), log2(8 / 3) / log2(5), 4 * log2(8 / 3)),
        (1, 2, "q", log2(10 / 3), log2(10 / 3) / log2(10), 2 * log2(10 / 3)),
        (1, 3, "p", log2(4 / 3), log2(4 / 3) / log2(20), log2(4 / 3)),
        (1, 3, "r", log2(10 / 3), log2(10 / 3) / log2(20), log2(10 / 3)),
        (1, 3, "s", log2(20 / 3), log2(20 / 3) / log2(20), log2(20 / 3)),
        (2, 3, "r", log2(10), log2(10) / log2(20), log2(10)),
    ),
    subtree_counts=COUNTS,
    pair_totals=PAIR_TOTALS,
    pattern_totals=PATTERN_TOTALS,
)

test_pair_patterns = case(
    "pair_patterns",
    table("x y pattern n", ("a", "b", "p", 4), ("a", "b", "q ^-1", 2), ("b", "a", "p ^-1", 4), ("b", "a", "q", 2)),
    directed_pairs=DIRECTED,
    subtree_counts=COUNTS,
)

test_pair_lmi = case(
    "pair_lmi",
    table("x y pattern n pmi npmi lmi", ("a", "b", "q ^-1", 2, 1.5, 0.5, 3.0), ("b", "a", "q", 2, 1.5, 0.5, 3.0)),
    directed_pairs=DIRECTED,
    subtree_lmi=table("a_id b_id pattern inverse n pmi npmi lmi", (1, 2, "q", True, 2, 1.5, 0.5, 3.0)),
)

test_pair_stats = case(
    "pair_stats", table("x y n patterns", ("a", "b", 6, 2), ("b", "a", 6, 2)), directed_pairs=DIRECTED
)

test_pattern_stats = case(
    "pattern_stats",
    table(
        "pattern n pairs",
        *[("p", 5, 2), ("q", 2, 1), ("r", 2, 2), ("s", 1, 1)],
        *[("p ^-1", 5, 2), ("q ^-1", 2, 1), ("r ^-1", 2, 2), ("s ^-1", 1, 1)],
    ),
    subtree_counts=COUNTS,
    pattern_totals=PATTERN_TOTALS,
)

FREQUENT = table("pattern_id pattern", (1, "p"), (2, "q"), (3, "r"))

test_frequent_patterns = case(
    "frequent_patterns",
    table("pattern_id pattern", (1, "p")),
    {"min_pattern_count": 5},
    subtree_counts=COUNTS,
    pattern_totals=PATTERN_TOTALS,
)

test_frequency_pruning_can_be_turned_off = case(
    "frequent_patterns",
    table("pattern_id pattern", *FREQUENT[1], (4, "s")),
    {"min_pattern_count": 1},
    subtree_counts=COUNTS,
    pattern_totals=PATTERN_TOTALS,
)

test_strongest_patterns = case(
    "strongest_patterns",
    table("a_id b_id pattern_id rank", (1, 2, 2, 2), (1, 3, 1, 1)),
    {"patterns_per_pair": 2, "max_pairs_per_pattern": 1},
    frequent_patterns=FREQUENT,
    subtree_lmi=table(
        "a_id b_id pattern inverse lmi",
        (1, 2, "rare", False, 9.0),
        (1, 2, "p", False, 5.0),  # It has a stronger pair.
        (1, 2, "q", False, 4.0),
        (1, 2, "r", False, 3.0),  # The pair's third.
        (1, 3, "p", False, 6.0),
        (1, 3, "r", False, -1.0),
    ),
)

STRONGEST = table(
    "a_id b_id pattern_id inverse lmi rank",
    (1, 2, 1, False, 5.0, 1),
    (1, 2, 2, True, 4.0, 2),
    (1, 3, 1, True, 1.0, 1),
    (1, 3, 2, False, 1.0, 2),
    (2, 3, 1, False, 1.0, 1),
    (2, 3, 2, False, 1.0, 2),
)

test_pair_features = case(
    "pair_features",
    table(
        "x y pattern lmi rank",
        *[("a", "b", "p", 5.0, 1), ("a", "b", "q ^-1", 4.0, 2), ("b", "a", "p ^-1", 5.0, 1), ("b", "a", "q", 4.0, 2)],
    ),
    directed_pairs=DIRECTED,
    strongest_patterns=STRONGEST,
    frequent_patterns=FREQUENT,
)

NORMS = table("a_id b_id patterns length", (1, 2, 2, 41**0.5), (1, 3, 2, 2**0.5), (2, 3, 2, 2**0.5))
COMPARED = table(
    "x y x_id y_id pattern_id inverse lmi patterns length",
    ("a", "b", 1, 2, 1, False, 5.0, 2, 41**0.5),
    ("a", "b", 1, 2, 2, True, 4.0, 2, 41**0.5),
)
# (a, b) and (c, a) have p and q ^-1; (b, c) has p and q; (c, b) has p ^-1 and q ^-1.
OVERLAPS = table(
    "x y x_id y_id other_x_id other_y_id overlap patterns product",
    ("a", "b", 1, 2, 3, 1, 2, 2, 9 / 41**0.5),
    ("a", "b", 1, 2, 2, 3, 1, 2, 5 / 41**0.5),
    ("a", "b", 1, 2, 3, 2, 1, 2, 4 / 41**0.5),
)
ONE_ORDER = (DIRECTED[0], DIRECTED[1][:1])

test_pair_norms = case("pair_norms", NORMS, strongest_patterns=STRONGEST)

test_compared_features = case(
    "compared_features", COMPARED, directed_pairs=ONE_ORDER, pair_norms=NORMS, strongest_patterns=STRONGEST
)

test_pair_overlaps = case("pair_overlaps", OVERLAPS, compared_features=COMPARED, strongest_patterns=STRONGEST)

test_pair_similarity = case(
    "pair_similarity",
    table("x y other_x other_y overlap rank", ("a", "b", "c", "a", 2, 1), ("a", "b", "b", "c", 1, 2)),
    {"neighbours_per_pair": 2},
    pair_overlaps=OVERLAPS,
    terms=TERMS,
)

test_pair_measures = case(
    "pair_measures",
    table(
        "other_x other_y overlap cosine jaccard",
        ("c", "a", 2, 9 / 82**0.5, 1),
        ("b", "c", 1, 5 / 82**0.5, 1 / 3),
        ("c", "b", 1, 4 / 82**0.5, 1 / 3),
    ),
    pair_overlaps=OVERLAPS,
    pair_norms=NORMS,
    terms=TERMS,
)

test_pair_cosine = case(
    "pair_cosine",
    table("x y other_x other_y cosine rank", ("a", "b", "c", "a", 0.5, 1), ("b", "a", "a", "c", 0.5, 1)),
    directed_pairs=DIRECTED,
    cosine_neighbours=table("a_id b_id other_x_id other_y_id cosine rank", (1, 2, 3, 1, 0.5, 1)),
    terms=TERMS,
)

CLUSTERS = table("x_id y_id cluster", (1, 2, 0), (1, 3, 0), (2, 1, 1))

test_clusters = case(
    "clusters", table("x y cluster", ("a", "b", 0), ("b", "a", 1)), directed_pairs=DIRECTED, pair_clusters=CLUSTERS
)

# Both pairs of cluster 0 have p and q, but p is found outside it too.
test_cluster_patterns = case(
    "cluster_patterns",
    table("cluster size pattern pairs rank", (0, 2, "q ^-1", 2, 1), (0, 2, "p", 2, 2)),
    pair_clusters=CLUSTERS,
    frequent_patterns=FREQUENT,
    compared_features=table(
        "x_id y_id pattern_id inverse",
        *[(1, 2, 1, False), (1, 3, 1, False), (2, 1, 1, False), (1, 2, 2, True), (1, 3, 2, True)],
    ),
)

NEIGHBOURS = table("term_id neighbour_id overlap", (1, 2, 7))
NOUN_SPELLINGS = table(
    "spelling term_id pos weight",
    ("cat", 1, "NOUN", 9),
    ("cats", 1, "NOUN", 9),
    ("dog", 3, "NOUN", 1),
    ("dog", 4, "VERB", 9),
)

test_our_thesaurus_supplies_the_candidates = case(
    "candidate_neighbours",
    table("term_id neighbour_id score", (1, 2, 7)),
    neighbours=NEIGHBOURS,
    spellings=NOUN_SPELLINGS,
    given_thesaurus=table("word:varchar neighbour:varchar score:double"),
)

test_an_outside_thesaurus_takes_its_place = case(
    "candidate_neighbours",
    table("term_id neighbour_id score", (1, 3, 5)),
    neighbours=NEIGHBOURS,
    spellings=NOUN_SPELLINGS,
    given_thesaurus=table(
        "word neighbour score", ("Cat", "dog", 4.0), ("cats", "dog", 5.0), ("cat", "cats", 9.0), ("cat", "yeti", 1.0)
    ),
)
