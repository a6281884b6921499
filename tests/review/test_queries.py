from tests.support.sql import query_case, table

WHERE = (False, "A sentence.", "a.txt", 1, None)
TABLES = {
    "terms": table("term pos n", *((term, "NOUN", 9) for term in ("cat", "dog", "pet", "tail", "fur"))),
    "taxonomy": table("narrower broader", ("cat", "pet")),
    "relation_sentences": table(
        "x y relation score origin inferred sentence source line page",
        ("cat", "pet", "hypernym", 0.9, "model", *WHERE),  # Worth 0.2, tripled as an edge of the taxonomy.
        ("cat", "dog", "cohyponym", 0.6, "model", *WHERE),  # 0.5
        ("dog", "cat", "cohyponym", 0.6, "model", *WHERE),
        ("dog", "tail", "meronym", 0.8, "model", *WHERE),  # 0.3
        ("dog", "fur", "meronym", 0.1, "label", *WHERE),
    ),
}


def first_rows(limit, *pairs, relation=None):
    arguments = {"limit": limit, "relation": relation, "random": False}
    return query_case("review_rows", table("x y", *pairs), arguments, **TABLES)


test_an_edge_of_the_taxonomy_comes_first = first_rows(1, ("cat", "pet"))
test_then_the_most_doubtful = first_rows(2, ("cat", "pet"), ("cat", "dog"))
test_siblings_come_once_and_labels_never = first_rows(9, ("cat", "pet"), ("cat", "dog"), ("dog", "tail"))
test_one_relation = first_rows(9, ("dog", "tail"), relation="meronym")
