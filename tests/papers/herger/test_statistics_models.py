from tests.papers.herger.test_pair_models import CLUSTERS, DIRECTED, PAIR_TOTALS, PATTERN_TOTALS
from tests.support.sql import case, table

FREQUENCIES = table("n pairs patterns", (5, 2, 1), (2, 1, 1), (2, 2, 1), (1, 1, 1))

test_pattern_frequencies = case(
    "pattern_frequencies", FREQUENCIES, pattern_totals=PATTERN_TOTALS, pair_totals=PAIR_TOTALS
)

test_funnel = case(
    "funnel",
    table("step n", *enumerate([3, 2, 4, 3, 6, 4, 8, 1], 1)),
    {"min_pattern_count": 3},
    occurrences=table("sentence_id", (1,), (1,), (2,)),
    parses=table("parse_id", (1,), (2,)),
    discovered_pairs=table("a_id b_id", (1, 2), (1, 3), (1, 4)),
    added_pairs=table("a_id b_id", (2, 3)),
    pair_totals=PAIR_TOTALS,
    pattern_frequencies=FREQUENCIES,
)

# The noun 0 has 70 neighbours, of which 60 look like words. The verb 100 has one.
test_thesaurus_funnel = case(
    "thesaurus_funnel",
    table("step n", *enumerate([71, 70, 60, 60, 50, 25], 1)),
    candidate_neighbours=table("term_id neighbour_id", *[(0, i) for i in range(1, 71)], (100, 101)),
    terms=table("term_id pos", (0, "NOUN"), (100, "VERB")),
    common_nouns=table("term_id", *[(i,) for i in range(61)]),
)

test_commonest_patterns = case(
    "commonest_patterns",
    table("n", *[(n,) for n in range(2, 102)]),
    pattern_totals=table("pattern n pairs", *[(str(n), n, 1) for n in range(102)]),
)

test_commonest_pairs = case("commonest_pairs", table("x y n patterns", ("a", "b", 6, 2)), directed_pairs=DIRECTED)

test_histograms = case(
    "histograms",
    table(
        "histogram low high n",
        *[("occurrences per pattern", *row) for row in [(1, 1, 1), (2, 3, 2), (4, 7, 1)]],
        *[("pairs per pattern", *row) for row in [(1, 1, 2), (2, 3, 2)]],
        *[("occurrences per pair", *row) for row in [(1, 1, 1), (2, 3, 1), (4, 7, 1)]],
        *[("patterns per pair", *row) for row in [(1, 1, 1), (2, 3, 2)]],
        *[("labels per left word", 2, 3, 1), ("labels per right word", 1, 1, 2)],
        *[("relations per left word", 1, 1, 1), ("relations per right word", 1, 1, 2)],
    ),
    pattern_frequencies=FREQUENCIES,
    pair_totals=PAIR_TOTALS,
    labels=table("x y relation", ("a", "b", "r"), ("a", "c", "r")),
)

test_cluster_sizes = case("cluster_sizes", table("size clusters", (1, 1), (2, 1)), pair_clusters=CLUSTERS)
