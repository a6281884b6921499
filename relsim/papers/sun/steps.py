"""The Python steps of Sun et al. 2013."""

from relsim.warehouse.steps import Step

STEPS = [
    Step(
        "seeded_pairs",
        "stream",
        "relation_seeds by term id.",
        reads=("relation_seeds", "spellings"),
        function="relsim.papers.sun.pairs:seeded_pairs",
    ),
    Step(
        "bootstrap",
        "table",
        "The rows of relation_patterns and of relation_instances. Key: none.",
        reads=("mentions", "nodes", "parses", "relation_inverses", "seed_instances"),
        params=("bootstrap_rounds", "min_pattern_seeds", "new_seeds", "patterns_per_relation"),
        function="relsim.papers.sun.bootstrap:bootstrap",
        on_demand=True,
    ),
]
