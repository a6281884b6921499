from tests.sql.harness import case, table

# Twice "1 2 _ 3", and once "1 4". With a window of 3, term 1 does not reach term 3.
MENTIONS = table(
    "parse_id position term_id",
    *[(sentence, position, term) for sentence in (1, 2) for position, term in [(1, 1), (2, 2), (4, 3)]],
    *[(3, 1, 1), (3, 2, 4)],
)
WINDOW_COUNTS = table(
    "term_id other_id n term_total other_total total",
    *[(1, 2, 2, 3, 4, 10), (2, 1, 2, 4, 3, 10), (2, 3, 2, 4, 2, 10), (3, 2, 2, 2, 4, 10)],
)

test_window_counts = case("window_counts", WINDOW_COUNTS, mentions=MENTIONS)

test_a_longer_window_reaches_further = case(
    "window_counts",
    table("term_id other_id n", *[(a, b, 2) for a in (1, 2, 3) for b in (1, 2, 3) if a != b]),
    {"window_length": 6},
    mentions=MENTIONS,
)
