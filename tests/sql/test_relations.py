from math import exp, sqrt

from tests.sql.harness import case, table
from tests.sql.test_pairs import COUNT_COLUMNS, TERMS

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

LEARNED = table(COUNT_COLUMNS, (1, 2, "X or Y", False, 4, 7))
EXTRA = table(COUNT_COLUMNS, (1, 3, "X is a Y", True, 1, 8))

test_extra_seed_matches = case(
    "extra_seed_matches",
    EXTRA,
    learned_patterns=LEARNED,
    seed_patterns=SEED_PATTERNS,
    seed_matches=table(COUNT_COLUMNS, *LEARNED[1], *EXTRA[1]),
)

EVIDENCE = table(
    f"{COUNT_COLUMNS} share repeated", (*LEARNED[1][0], sqrt(4 / 64), 0.3), (*EXTRA[1][0], sqrt(1 / 50), 0.0)
)
TOTALS = table("a_id b_id n", (1, 2, 14))

test_evidence = case("evidence", EVIDENCE, learned_patterns=LEARNED, extra_seed_matches=EXTRA, pair_totals=TOTALS)

test_evidence_cells = case(
    "evidence_cells",
    table(
        "block feature value n example",
        ("pair_patterns", "X or Y ^-1", 1, 4, 7),
        ("pattern_shares", "X or Y ^-1", 0.25, 4, 7),
        ("repeated_patterns", "X or Y ^-1", 0.3, 4, 7),
    ),
    asked_pairs=table("x_id y_id a_id b_id", (2, 1, 1, 2)),
    evidence=EVIDENCE,
)


def share(logit, other):
    return (1 / (1 + exp(-logit))) / (1 / (1 + exp(-logit)) + 1 / (1 + exp(-other)))


test_pair_scores = case(
    "pair_scores",
    table(
        "x_id y_id relation score",
        (1, 2, "cohyponym", share(-1 + 3 + 2 * 0.3, 0)),
        (2, 1, "cohyponym", share(-1 + 8 * 0.25, -2)),
        (1, 3, "unrelated", share(0, -1)),
        (3, 1, "unrelated", share(0, -1)),
    ),
    evidence=EVIDENCE,
    pair_totals=TOTALS,
    extra_seed_matches=EXTRA,
    coefficients=table(
        "relation block feature weight:decimal(18,9)",
        ("cohyponym", "intercept", "", -1),
        ("unrelated", "intercept", "", 0),
        ("cohyponym", "pair_patterns", "X or Y", 3),
        ("cohyponym", "repeated_patterns", "X or Y", 2),
        ("cohyponym", "pattern_shares", "X or Y ^-1", 8),
        ("unrelated", "pair_patterns", "X or Y ^-1", -2),
    ),
)

VERDICTS = table(
    "x_id y_id relation score origin",
    (1, 2, "meronym", 1.0, "label"),
    (2, 1, "hypernym", 0.4, "model"),
    (1, 3, "unrelated", 0.9, "model"),
)

test_verdicts = case(
    "verdicts",
    VERDICTS,
    labelled_pairs=table("x_id y_id relation", (1, 2, "meronym")),
    pair_scores=table("x_id y_id relation score", (1, 2, "hypernym", 0.9), *[row[:4] for row in VERDICTS[1][1:]]),
)

test_relations = case(
    "relations", table("x y relation score origin", ("a", "b", "meronym", 1.0, "label")), verdicts=VERDICTS, terms=TERMS
)

test_predictions = case(
    "predictions",
    table("x y relation score label", ("a", "b", "hypernym", 0.9, "meronym"), ("b", "a", "unrelated", 0.3, None)),
    labelled_pairs=table("x_id y_id relation", (1, 2, "meronym")),
    pair_scores=table("x_id y_id relation score", (1, 2, "hypernym", 0.9), (2, 1, "unrelated", 0.3)),
    terms=TERMS,
)
