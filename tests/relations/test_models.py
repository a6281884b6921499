from tests.support.sql import case, lookup_table, table

TERMS = table("term_id term", (1, "a"), (2, "b"), (3, "c"))
SEED_PATTERNS = table(
    "pattern relation reversed",
    ("X such as Y", "hypernym", True),
    ("X is a Y", "hypernym", False),
    ("X or Y", "cohyponym", False),
    ("X is a Y of", "unrelated", False),
)

test_seed_patterns = case(
    "seed_patterns",
    (SEED_PATTERNS[0], SEED_PATTERNS[1][:2]),
    seeds=table("relation pattern", ("hypernym", "Y such as X"), ("hypernym", "X is a Y")),
)

test_seed_labels = case(
    "seed_labels",
    table("x_id y_id relation votes", (2, 1, "hypernym", 2), (1, 3, "cohyponym", 1), (3, 1, "cohyponym", 1)),
    seed_patterns=SEED_PATTERNS,
    seed_matches=table(
        "a_id b_id pattern inverse n",
        (1, 2, "X such as Y", False, 1),
        (1, 2, "X is a Y", True, 1),
        (1, 2, "X or Y", False, 3),
        (1, 3, "X or Y", True, 1),
        (2, 3, "X is a Y", False, 1),
        (2, 3, "X is a Y of", False, 1),
    ),
)

SEEDS = table("source", ("default",))
TEACHERS = "by_builtin by_seeds by_labels"


def supervision(expected, teacher="builtin", language="en", seeds=SEEDS):
    known = table("has_builtin_model", lookup_table("corpus_language", language).row(0)[1:])
    return case("supervision", table(TEACHERS, expected), {"teacher": teacher}, corpus_language=known, seeds=seeds)


test_english_has_the_built_in_model = supervision((True, False, False))
test_labels_join_it = supervision((True, False, True), "labels")
test_seeds_can_be_asked_for = supervision((False, True, False), "seeds")
test_other_languages_have_seeds = supervision((False, True, False), language="zh")
test_own_seeds_replace_it = supervision((False, True, False), seeds=table("source", ("mine.tsv",)))

BY_SEEDS, BY_MODEL = table("by_seeds", (True,)), table("by_seeds", (False,))

test_a_lone_match_is_an_example_only_of_a_rare_relation = case(
    "seed_examples",
    table("x_id relation", (0, "rare"), *[(i, "common") for i in range(1, 501)]),
    supervision=BY_SEEDS,
    seed_labels="""select i as x_id, 0 as y_id, if(i = 0, 'rare', 'common') as relation,
        if(i between 1 and 500, 2, 1) as votes from range(502) t(i)""",
)

STATEMENT_COLUMNS = "x_id y_id relation strength probability denials example"

# 1 is a horse, 2 a fish and 3 a mammal. The terms from 10 on have the head 1.
test_head_links = case(
    "head_links",
    table("x_id score", (10, 0.88), (11, 0.4), (12, 0.88), (13, 0.97), (14, 0.05), (15, 0.97), (16, 0.88)),
    term_heads=table("term_id head_id is_established", *[(i, 1, i < 17) for i in range(10, 18)]),
    terms=table("term_id n", *[(i, 50 if i == 15 else 2) for i in range(10, 18)]),
    fused_neighbours=table("term_id neighbour_id rank", (11, 1, 1), (15, 1, 1)),
    statements=table(
        STATEMENT_COLUMNS,
        *[(x, y, "hypernym", 1.0, 0.6, 0, 1) for x, y in [(1, 3), (11, 2), (12, 3), (13, 1), (15, 2), (16, 10)]],
        (14, 1, "hypernym", 0.0, 0.0, 1, 1),
    ),
)

# Three of term 1's neighbours are kinds of 9. Term 8 is vague, and term 7 no common noun.
test_suggestions = case(
    "suggestions",
    table(
        "x_id y_id relation",
        *[(x, 9, "hypernym") for x in (1, 2, 3, 4)],
        *[(2, 3, "cohyponym"), (3, 2, "cohyponym"), (5, 4, "hypernym")],
    ),
    common_nouns=table("term_id", *[(i,) for i in (1, 2, 3, 4, 5, *range(8, 110))]),
    terms=table("term_id term", *[(i, "kind" if i == 8 else "word") for i in range(110)]),
    general_words=table("word is_vague", ("kind", True)),
    statements=table(
        STATEMENT_COLUMNS,
        *[(x, y, "hypernym", 2.0, 0.6, 0, 1) for x, y in [(2, 9), (3, 9), (4, 9), (2, 8), (7, 9)]],
        *[(2, 3, "cohyponym", 1.0, 0.6, 0, 1), (1, 2, "meronym", 1.0, 0.2, 0, 1)],
    ),
    fused_neighbours=table("term_id neighbour_id rank", (1, 2, 1), (1, 3, 2), (1, 4, 3), (5, 2, 1), (5, 3, 2)),
    head_links=table("x_id y_id", (5, 4)),
    seed_labels=table("x_id y_id relation", (1, 5, "meronym")),
    supervision=BY_MODEL,
)

PREDICTIONS = table(
    "x_id y_id relation score origin inferred",
    (1, 2, "hypernym", 1.0, "label", True),
    (1, 3, "unrelated", 0.9, "model", True),
    (3, 1, "meronym", 0.9, "model", False),
    (2, 3, "meronym", 0.6, "model", False),
    (3, 2, "meronym", 0.9, "model", True),
)

# The label overrules the model on its pair, and rules out the same hypernym the other way round.
test_merged_predictions = case(
    "merged_predictions",
    PREDICTIONS,
    labelled_pairs=table("x_id y_id relation", (1, 2, "hypernym")),
    statements=table(STATEMENT_COLUMNS, (1, 2, "meronym", 1.0, 0.6, 0, 1)),
    pair_scores=table(
        "x_id y_id relation score inferred",
        *[(1, 2, "meronym", 0.9, False), (2, 1, "hypernym", 0.9, False)],
        *[(*row[:4], row[5]) for row in PREDICTIONS[1][1:]],
    ),
)

LISTED = (PREDICTIONS[0], [PREDICTIONS[1][0], PREDICTIONS[1][2]])

test_listed_relations = case(
    "listed_relations",
    LISTED,
    merged_predictions=PREDICTIONS,
    suggestions=table("x_id y_id relation", (3, 1, "meronym"), (2, 3, "meronym"), (3, 2, "hypernym")),
)

RELATIONS = table(
    "x y relation score origin inferred",
    ("a", "b", "hypernym", 1.0, "label", True),
    ("c", "a", "meronym", 0.9, "model", False),
)

test_relations = case("relations", RELATIONS, listed_relations=LISTED, terms=TERMS)

test_predictions = case(
    "predictions",
    table("x y relation score label", ("a", "b", "hypernym", 0.9, "meronym"), ("b", "a", "unrelated", 0.3, None)),
    labelled_pairs=table("x_id y_id relation", (1, 2, "meronym")),
    pair_scores=table("x_id y_id relation score", (1, 2, "hypernym", 0.9), (2, 1, "unrelated", 0.3)),
    terms=TERMS,
)

test_relation_examples = case(
    "relation_examples",
    table("x_id y_id example", (1, 2, 10), (3, 2, 20), (4, 1, 30), (5, 1, None)),
    listed_relations=table("x_id y_id relation", *[(x, y, "hypernym") for x, y in [(1, 2), (3, 2), (4, 1), (5, 1)]]),
    statements=table(STATEMENT_COLUMNS, (1, 2, "hypernym", 1.0, 0.6, 0, 10), (1, 2, "hypernym", 1.0, 0.4, 0, 9)),
    term_heads=table("term_id head_id example", (3, 2, 20)),
    path_counts=table("a_id b_id denied example", (1, 2, False, 1), (1, 4, False, 30), (1, 5, True, 2)),
    seed_matches=table("a_id b_id pattern example", (1, 2, "X is a Y", 3)),
    seed_patterns=SEED_PATTERNS,
    supervision=BY_MODEL,
)

test_relation_sentences = case(
    "relation_sentences",
    table("x sentence source line", ("a", None, None, None), ("c", "Hm.", "f.txt", 4)),
    relation_places=table(
        "x y relation score origin inferred sentence source_id line page",
        ("a", "b", "hypernym", 1.0, "label", True, None, None, None, None),
        ("c", "a", "hypernym", 0.9, "model", False, "Hm.", 5, 4, None),
    ),
    sources=table("source_id path", (5, "f.txt"), (6, "g.pdf")),
)

test_relation_places = case(
    "relation_places",
    table("x y sentence source_id line page", ("a", "b", None, None, None, None), ("c", "a", "Hm.", 5, 4, None)),
    sources=table("source_id path", (5, "f.txt"), (6, "g.pdf")),
    listed_relations=LISTED,
    terms=TERMS,
    relation_examples=table("x_id y_id example", (1, 2, None), (3, 1, 7)),
    parses=table("ordinal sentence_id parse_id source_id", (7, 70, 1, 5)),
    occurrences=table(
        "sentence_id source line page", (70, "f.txt", 9, None), (70, "f.txt", 4, None), (70, "g.pdf", None, 1)
    ),
    stored_sentences=table("parse_id text", (1, "Hm.")),
)


COUNT_COLUMNS = "a_id b_id pattern inverse n"
SUBTREES = table(
    "a_id b_id pattern inverse ordinal", (1, 2, "p", False, 8), (1, 2, "p", False, 3), (1, 2, "p", True, 9)
)

# In 100 sentences, 1 and 2 would co-occur 30 times by chance and need 2 matches.
# 1 and 3 would do so 60 times and need 8.
test_seed_matches = case(
    "seed_matches",
    table(f"{COUNT_COLUMNS} example", (1, 2, "p", False, 2, 3), (1, 2, "p", True, 1, 9), (1, 4, "p", False, 1, 2)),
    seed_subtrees=(SUBTREES[0], [*SUBTREES[1], *[(1, 3, "p", False, 1)] * 7, (1, 4, "p", False, 2)]),
    terms=table("term_id n", (1, 100), (2, 30), (3, 60), (4, 1)),
    parses=table("parse_id", *[(i,) for i in range(100)]),
)

test_labelled_pairs = case(
    "labelled_pairs",
    table("x_id y_id relation", (1, 3, "hypernym")),
    labels=table(
        "x y relation x_pos:varchar y_pos:varchar",
        ("cat", "pet", "hypernym", None, None),
        ("cats", "pet", "hypernym", None, None),
        ("cat", "dog", "cohyponym", None, None),
        ("cats", "dog", "meronym", None, None),
        ("cat", "cats", "cohyponym", None, None),
        ("cat", "yeti", "cohyponym", None, None),
    ),
    named_terms=table(
        "word pos:varchar term_id", ("cat", None, 1), ("cats", None, 1), ("dog", None, 2), ("pet", None, 3)
    ),
)
