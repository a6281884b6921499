from tests.support.sql import query_case, table

PAIRS = table("a_id b_id", (1, 2), (1, 9))
WORDS = ["cat", "dog", "pet", "fox", "animal"]

test_other_pairs_hold_a_word_that_is_no_common_noun = query_case(
    "other_pairs",
    table("a_id b_id", (1, 9)),
    {"pairs": "given"},
    given=PAIRS,
    common_nouns=table("term_id", (1,), (2,)),
)

test_requested_paths = query_case(
    "requested_paths",
    table("a_id b_id n", (1, 2, 5), (1, 9, 7)),
    {"pairs": "given", "other_paths": "others", "denied_too": False},
    given=PAIRS,
    others=table("a_id b_id denied n", (1, 9, False, 7)),
    path_counts=table("a_id b_id denied n", (1, 2, False, 5), (1, 2, True, 1), (2, 3, False, 4)),
)


def supporters(limit, *rows):
    """For (cat, pet). The weights are the roots of 2 / 1 for dog, 9 / 3 for fox and 1 / 1 for animal."""
    return query_case(
        "supporting_pairs",
        table("x y link", *rows),
        {"x_id": 1, "y_id": 3, "relation": "hypernym", "limit": limit},
        terms=table("term_id term", *enumerate(WORDS, 1)),
        term_heads=table("term_id head_id"),
        fused_neighbours=table("term_id neighbour_id rank", (1, 2, 1), (1, 5, 2), (1, 4, 3), (3, 5, 1)),
        statements=table(
            "x_id y_id relation probability strength",
            *((2, 3, "hypernym", 0.9, 2.0), (4, 3, "hypernym", 0.9, 9.0), (1, 5, "hypernym", 0.5, 1.0)),
            *((5, 3, "hypernym", 0.1, 99.0), (5, 3, "meronym", 0.9, 99.0)),
        ),
    )


test_the_strongest_support_comes_first = supporters(1, ("fox", "pet", "x is similar"))
test_only_stated_pairs_of_the_relation_support = supporters(
    9, ("fox", "pet", "x is similar"), ("dog", "pet", "x is similar"), ("cat", "animal", "y is similar")
)
