from math import log2

from tests.support.sql import case, table

TERMS = table("term_id term pos n", (1, "DNA", "NOUN", 1), (2, "fly", "NOUN", 2), (3, "fly", "VERB", 7))


ARC_COLUMNS = "governor_id label dependent_id n"
ARC_COUNTS = table(ARC_COLUMNS, (1, "dobj", 3, 6), (1, "dobj", 4, 1), (2, "dobj", 3, 2), (2, "dobj", 4, 3))

test_arc_counts = case("arc_counts", ARC_COUNTS, link_counts=table(ARC_COLUMNS, *ARC_COUNTS[1], (1, None, 2, 5)))

test_link_counts = case(
    "link_counts",
    ARC_COUNTS,
    links=table("governor_id label dependent_id", *[row[:3] for row in ARC_COUNTS[1] for _ in range(row[3])]),
)


def contexts(arcs):
    both = [row for g, label, d, n in arcs[1] for row in ((g, label, d, n), (d, f"-{label}", g, n))]
    return table("term_id label other_id n", *both)


test_arc_contexts = case(
    "arc_contexts",
    table("term_id label other_id n", (1, "d", 2, 5), (2, "-d", 1, 5)),
    arc_counts=table(ARC_COLUMNS, (1, "d", 2, 5)),
)

# Twelve arcs give 24 counts. Term 1 has 7 and term 2 has 5; the context "dobj 3" has 8 and "dobj 4" has 4.
test_word_contexts = case(
    "word_contexts",
    table(
        "term_id label other_id n lmi",
        (1, "dobj", 3, 6, 6 * log2(6 * 24 / (7 * 8))),
        (2, "dobj", 3, 2, 2 * log2(2 * 24 / (5 * 8))),
        (2, "dobj", 4, 3, 3 * log2(3 * 24 / (5 * 4))),
        (3, "-dobj", 1, 6, 6 * log2(6 * 24 / (8 * 7))),
        (3, "-dobj", 2, 2, 2 * log2(2 * 24 / (8 * 5))),
        (4, "-dobj", 2, 3, 3 * log2(3 * 24 / (4 * 5))),
    ),
    arc_contexts=contexts(ARC_COUNTS),
)

# (1, 3) is seen twice, but 2 * 84 / (22 * 22) is less than 1.
test_a_context_needs_positive_lmi = case(
    "word_contexts",
    table("term_id other_id", (1, 4), (4, 1), (2, 3), (3, 2)),
    arc_contexts=contexts(table(ARC_COLUMNS, (1, "d", 3, 2), (1, "d", 4, 20), (2, "d", 3, 20))),
)

test_word_features = case(
    "word_features",
    table("term_id context_id", (1, 11), (1, 12), (2, 11)),
    {"max_words_per_context": 2, "contexts_per_word": 2},
    word_contexts=table(
        "term_id context_id lmi",
        *[(term, 10, 9.0) for term in (1, 2, 3)],
        (1, 11, 5.0),
        (1, 12, 4.0),
        (1, 13, 4.0),
        (2, 11, 1.0),
    ),
)

test_neighbours = case(
    "neighbours",
    table(
        "term_id neighbour_id overlap rank",
        *[(1, 3, 2, 1), (1, 2, 1, 2), (2, 1, 1, 1), (2, 3, 1, 2)],
        *[(3, 1, 2, 1), (3, 2, 1, 2), (4, 1, 1, 1), (4, 2, 1, 2)],
    ),
    {"neighbours_per_word": 2},
    word_features=table("term_id context_id", (1, 7), (2, 7), (3, 7), (4, 7), (5, 7), (1, 8), (3, 8)),
    terms=table("term_id pos", (1, "NOUN"), (2, "NOUN"), (3, "NOUN"), (4, "NOUN"), (5, "VERB")),
)

test_thesaurus = case(
    "thesaurus",
    table("term neighbour overlap rank pos", ("fly", "DNA", 4, 1, "NOUN")),
    neighbours=table("term_id neighbour_id overlap rank", (2, 1, 4, 1)),
    terms=TERMS,
)

FEATURES = table(
    "term_id context_id lmi", (1, 7, 3.0), (1, 8, 4.0), (2, 7, 1.0), (2, 9, 2.0), (2, 10, 2.0), (3, 7, 1.0)
)
NORMS = table("term_id contexts total length", (1, 2, 7.0, 5.0), (2, 3, 5.0, 3.0), (3, 1, 1.0, 1.0))

test_word_norms = case("word_norms", NORMS, word_features=FEATURES)

test_word_similarity = case(
    "word_similarity",
    table(
        "term neighbour overlap cosine jaccard weeds_prec clarke_de inv_cl",
        ("DNA", "fly", 1, 3 / 15, 1 / 4, 3 / 7, 1 / 7, (1 / 7 * 4 / 5) ** 0.5),
        ("fly", "DNA", 1, 3 / 15, 1 / 4, 1 / 5, 1 / 5, (1 / 5 * 6 / 7) ** 0.5),
    ),
    word_features=FEATURES,
    word_norms=NORMS,
    terms=TERMS,
)
