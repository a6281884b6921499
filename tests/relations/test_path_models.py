from math import exp, log

from tests.support.sql import case, table

SHAPE = "path x_marks y_marks"
FOUND = table(
    f"a_id b_id {SHAPE} inverse denied ordinal",
    *[
        (1, 2, "p", "a", "", False, False, 8),
        (1, 2, "p", "a", "", False, False, 3),
        (1, 2, "p", "a", "", False, True, 9),
    ],
)
COLUMNS = f"a_id b_id {SHAPE} inverse denied n example"
COUNTS = table(COLUMNS, (1, 2, "p", "a", "", False, False, 2, 3), (1, 2, "p", "a", "", False, True, 1, 9))

test_path_counts = case("path_counts", COUNTS, noun_paths=FOUND)

test_a_large_corpus_drops_its_rarest_paths = case(
    "path_counts",
    table("path n", ("common", 1_999_999)),
    noun_paths="""select 1 as a_id, 2 as b_id, if(i = 0, 'rare', 'common') as path, '' as x_marks, '' as y_marks,
        false as inverse, false as denied, 1 as ordinal from range(2000000) t(i)""",
)


IS_A, OUTLINE = "X <nsubj be attr> Y", "X <nsubj * attr> Y"

test_path_features = case(
    "path_features",
    table(
        "feature",
        *[(base + mark,) for base in (IS_A, OUTLINE) for mark in ("", " | Y: a", " | Y: of")],
        *[(base + mark,) for base in ("X and Y", "X list Y") for mark in ("", " | X: s")],
        ("X of> Y",),
    ),
    path_counts=table(SHAPE, (IS_A, "", "a,of"), (IS_A, "", "a,of"), ("X and Y", "s", ""), ("X of> Y", "", "")),
)

# The reverse of p has the log-odds -3, which is too little to keep.
test_path_weights = case(
    "path_weights",
    table("path reversed probability::double", ("p", False, round(1 / (1 + exp(-1)), 6)), ("q", True, 0.5)),
    path_features=table(f"{SHAPE} feature", ("p", "", "a", "p"), ("p", "", "a", "p | Y: a"), ("q", "", "", "q")),
    coefficients=table(
        "block relation feature weight:decimal(18,9)",
        *[
            ("b", "r", feature, weight)
            for feature, weight in {"": -2, "p": 2, "p | Y: a": 1, "p ^-1": -1, "q ^-1": 2}.items()
        ],
    ),
)

HALF = -log(1.001 - 0.5)

# Three uses count twice as much as one. A fragment as x, and a denial, state nothing.
test_statements = case(
    "statements",
    table(
        "x_id y_id strength probability denials example",
        (1, 2, round(2 * HALF, 6) + round(-log(1.001 - 0.25), 6), 0.5, 0, 7),
        (3, 1, round(HALF, 6), 0, 0, 5),
        (1, 4, 0, 0, 2, 6),
    ),
    path_weights=table(
        f"weight_set relation {SHAPE} reversed probability",
        *[("b", "hypernym", "p", "", "", False, 0.5), ("b", "hypernym", "q", "", "", True, 0.25)],
        ("b", "hypernym", "p", "+", "", False, 0.5),
    ),
    path_counts=table(
        COLUMNS,
        *[(1, 2, "p", "", "", False, False, 3, 7), (1, 2, "q", "", "", True, False, 1, 2)],
        *[(1, 3, "p", "+", "", True, False, 1, 5), (1, 4, "p", "", "", False, True, 2, 6)],
    ),
)

test_inner_paths = case(
    "inner_paths",
    table("a_id b_id path inverse n", (1, 2, "X <term Y", True, 7)),
    term_heads=table("term_id head_id", (3, 1), (4, 1), (5, 1)),
    terms=table(
        "term_id term pos n",
        *[(1, "door", "NOUN", 50), (2, "trap", "NOUN", 9), (3, "trap door", "NOUN", 5), (4, "trap-door", "NOUN", 2)],
        *[(5, "open door", "NOUN", 3), (6, "open", "ADJ", 3)],
    ),
)
