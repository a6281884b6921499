from tests.support.sql import query_case, table

test_a_lemma_counts_fifty_times_more_than_an_inflection = query_case(
    "analogy_senses",
    table("word term_id share", ("Saw", 1, 100 / 400), ("Saw", 2, 300 / 400)),
    {"words": "given"},
    given=table("word pos:varchar", ("Saw", None)),
    spellings=table("spelling term_id", ("saw", 1), ("saw", 2), ("see", 2)),
    terms=table("term_id term pos n", (1, "saw", "NOUN", 2), (2, "see", "VERB", 300)),
)

test_a_pair_backs_off_to_near_neighbours_of_one_word = query_case(
    "backoff_pairs",
    table("near_x_id near_y_id rank", (1, 2, 0), (3, 2, 1), (1, 5, 1)),
    {"pairs": "given", "count": 1},
    given=table("x_id y_id", (1, 2)),
    neighbours=table("term_id neighbour_id rank", (1, 3, 1), (1, 4, 2), (2, 5, 1)),
)
