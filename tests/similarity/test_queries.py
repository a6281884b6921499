from math import log, log2

from tests.support.sql import query_case, table

# The contexts are counted 16 and 81 times, so they weigh 8 and 27. Term 1 has 20 of its own, and term 2 has 77.
COUNTS = table("term_id label other_id n", (1, "obj", 7, 15), (1, "obj", 8, 5), (2, "obj", 7, 1), (2, "obj", 8, 76))
TERMS = table("term_id n", (1, 20), (2, 80))

test_vector_cells_are_positive_pmi_with_smoothed_contexts = query_case(
    "vector_cells",
    table("term_id column value", (1, 0, log2(15 / 20 * 35 / 8)), (2, 1, log2(76 / 77 * 35 / 27))),
    {"counts": "given", "terms": 9, "contexts": 9},
    given=COUNTS,
    terms=TERMS,
)

test_only_the_commonest_terms_get_cells = query_case(
    "vector_cells",
    table("term_id column", (2, 1)),
    {"counts": "given", "terms": 1, "contexts": 9},
    given=COUNTS,
    terms=TERMS,
)

test_direct_association_is_damped_normalised_pmi = query_case(
    "direct_association",
    table("term_id other_id value", (1, 2, log(4 * 100 / (5 * 10)) / log(200 / 4) * 4 / 5), (1, 3, 0.0)),
    {"counts": "given", "terms": "requested"},
    given=table("term_id other_id n", (1, 2, 4), (1, 3, 1), (2, 1, 4)),
    requested=table("term_id", (1,)),
    terms=table("term_id n", (1, 5), (2, 10), (3, 85)),
)
