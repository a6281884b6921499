from tests.sql.harness import case, table
from tests.sql.test_pairs import COUNT_COLUMNS, COUNTS, DISCOVERED, DISCOVERED_PATTERNS, PAIR_TOTALS

ASKED = table("x_id y_id a_id b_id", (2, 1, 1, 2))

test_asked_pairs = case("asked_pairs", ASKED, labelled_pairs=table("x_id y_id", (2, 1)))

test_background_patterns = case(
    "background_patterns",
    table("pattern share", ("p", 5 / 18)),
    {"min_pattern_count": 3},
    discovered_counts=DISCOVERED,
    discovered_patterns=DISCOVERED_PATTERNS,
)

# LMI for (1, 2) is 4 * log2(4 / (6 * 0.5)) = 1.7 with p, and 2 * log2(2 / (6 * 0.1)) = 3.5 with q.
test_learned_patterns = case(
    "learned_patterns",
    table(COUNT_COLUMNS, (1, 2, "q", True, 2, 1), (1, 3, "p", True, 1, 1), (2, 3, "r", False, 1, 1)),
    {"patterns_per_pair": 1},
    subtree_counts=COUNTS,
    pair_totals=PAIR_TOTALS,
    background_patterns=table("pattern share", ("p", 0.5), ("q", 0.1)),
)

test_pattern_cells = case(
    "pattern_cells",
    table("x_id y_id block feature value", (2, 1, "pair_patterns", "p ^-1", 4), (2, 1, "pair_patterns", "q", 2)),
    asked_pairs=ASKED,
    learned_patterns=COUNTS,
)
