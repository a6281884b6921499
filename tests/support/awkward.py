"""Terms that other formats could take for markup, and how to find them again."""

AWKWARD = ["<script>", "=SUM(A1)", "R&D", "[red]", "O'Brien", "α-helix", "Na+/K+", "a_b", "007"]


def edges(project):
    return set(project.sql("select narrower, broader from taxonomy").rows())


def signs_of(names):
    return {name.lower() for name in names} >= {name.lower() for name in AWKWARD}
