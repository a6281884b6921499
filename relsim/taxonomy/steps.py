"""The Python step that makes the taxonomy."""

from relsim.warehouse.steps import Step

STEPS = [
    Step(
        "taxonomy_edges",
        "table",
        "The rows of is_a_edges that the taxonomy keeps. Key: narrower, broader.",
        reads=("is_a_edges",),
        function="relsim.taxonomy.hierarchy:taxonomy_edges",
    )
]
