from tests.support.sql import case, table

RELATIONS = table(
    "x y relation score origin",
    *[("cat", "pet", "hypernym", 0.7, "model"), ("cat", "animal", "hypernym", 1.0, "label")],
    ("cat", "tail", "meronym", 0.8, "model"),
)

test_is_a_edges = case(
    "is_a_edges",
    table(
        "narrower broader score is_accepted",
        ("cat", "pet", 0.7, False),
        ("cat", "animal", 1, True),
        ("yeti", "animal", 1, True),
    ),
    relations=RELATIONS,
    labels=table(
        "x y relation x_pos:varchar y_pos:varchar",
        ("yeti", "Animals", "hypernym", None, None),
        ("yeti", "fur", "meronym", None, None),
    ),
    named_terms=table("word pos:varchar term_id", ("Animals", None, 1)),
    terms=table("term_id term", (1, "animal")),
)

test_taxonomy = case(
    "taxonomy",
    table("narrower broader score origin", ("cat", "pet", 0.7, "model"), ("pet", "animal", 1, "label")),
    taxonomy_edges=table(
        "narrower broader score is_accepted", ("cat", "pet", 0.7, False), ("pet", "animal", 1.0, True)
    ),
)

test_partonomy = case("partonomy", table("part whole score", ("tail", "cat", 0.8)), relations=RELATIONS)
