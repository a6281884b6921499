"""The Python steps of Sun et al. 2013."""

from relsim.warehouse.steps import Step

STEPS = [
    Step(
        "bootstrap_pair_ids",
        "ephemeral",
        "bootstrap_pairs by term id.",
        reads=("bootstrap_pairs", "spellings"),
        function="relsim.papers.sun.pairs:bootstrap_pair_ids",
    ),
    Step(
        "bootstrap",
        "table",
        "The rows of relation_patterns and of relation_instances. Key: none.",
        reads=("mentions", "nodes", "parses", "relation_inverses", "initial_instances"),
        params=("bootstrap_rounds", "min_pattern_seeds", "new_seeds", "patterns_per_relation"),
        function="relsim.papers.sun.bootstrap:bootstrap",
        on_demand=True,
    ),
]
