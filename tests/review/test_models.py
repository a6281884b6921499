from tests.support.sql import case, table

RELATIONS = table(
    "x y relation score origin inferred",
    ("a", "b", "hypernym", 1.0, "label", True),
    ("c", "a", "meronym", 0.9, "model", False),
)

test_relation_changes = case(
    "relation_changes",
    table("x y relation change score", ("c", "a", "meronym", "came", 0.9), ("c", "a", "hypernym", "went", 0.7)),
    relations=RELATIONS,
    earlier_relations=table("x y relation score", ("a", "b", "hypernym", 0.8), ("c", "a", "hypernym", 0.7)),
    settings=table("name", ("earlier_relations",)),
)

test_the_first_build_is_no_change = case(
    "relation_changes",
    table("x"),
    relations=RELATIONS,
    earlier_relations=table("x:varchar y:varchar relation:varchar score"),
    settings=table("name", ("language",)),
)

test_review_precision = case(
    "review_precision",
    table("relation reviewed accepted precision expected", ("hypernym", 4, 1, 0.25, 0.75)),
    decisions=table(
        "relation score decision",
        *[("hypernym", 0.9, "accept"), ("hypernym", 0.6, "reject"), ("hypernym", None, "reverse")],
        ("hypernym", 0.75, "meronym"),
    ),
)
