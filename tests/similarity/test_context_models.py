from tests.support.sql import case, table

# "1 2 _ 3", and "1 4" where 4 is a term of three words. With a window of 3, term 1 does not reach term 3.
NODES = table(
    "parse_id start position term_id",
    *[(1, position, position, term) for position, term in enumerate([1, 2, None, 3], 1)],
    *[(2, 1, 1, 1), (2, 2, 4, 4)],
)
COOCCURRENCES = table("a_id b_id", (1, 2), (2, 3), (1, 4))

test_window_cooccurrences = case("window_cooccurrences", COOCCURRENCES, nodes=NODES)

test_a_longer_window_reaches_further = case(
    "window_cooccurrences", table("a_id b_id", *COOCCURRENCES[1], (1, 3)), {"window_length": 6}, nodes=NODES
)

test_window_counts = case(
    "window_counts",
    table("a_id b_id n", (1, 2, 2), (2, 3, 1)),
    window_cooccurrences=table("a_id b_id", (1, 2), (2, 3), (1, 2)),
)

test_window_contexts = case(
    "window_contexts", table("term_id other_id n", (1, 4, 3), (4, 1, 3)), window_counts=table("a_id b_id n", (1, 4, 3))
)

TERMS = table("term_id term pos", (1, "a", "NOUN"), (2, "b", "NOUN"), (3, "c", "VERB"))


PAIRS = table("term_id other_id", (1, 2), (2, 1), (1, 3))
BOTH_WAYS = table("term_id other_id n", (1, 2, 2), (2, 1, 2), (1, 3, 1), (3, 1, 1))

test_coordination_counts = case(
    "coordination_counts",
    BOTH_WAYS,
    link_counts=table(
        "governor_id label dependent_id n",
        (1, None, 2, 1),
        (2, None, 1, 1),
        (1, None, 3, 1),
        (4, None, 4, 1),
        (1, "dobj", 2, 9),
    ),
)

test_contrast_counts = case("contrast_counts", BOTH_WAYS, contrast_cooccurrences=PAIRS)

CONTRASTS = ["from hot to cold", "pour hot to warm", "either hot or cold", "so warm or hot", "so cats or dogs"]
IDS = {"hot": 1, "cold": 2, "warm": 3, "cats": 4, "dogs": 5}
WORDS = [(i, position, word) for i, text in enumerate(CONTRASTS) for position, word in enumerate(text.split(), 1)]

# "Either X or Y" is also "X or Y", so it counts twice.
test_contrast_cooccurrences = case(
    "contrast_cooccurrences",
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
