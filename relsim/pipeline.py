"""Every subject's steps, SQL and Python, in one graph."""

from collections.abc import Iterable
from functools import cache

from relsim.papers.herger import steps as herger
from relsim.papers.sun import steps as sun
from relsim.progress import Progress
from relsim.relations import steps as relations
from relsim.similarity import steps as similarity
from relsim.taxonomy import steps as taxonomy
from relsim.terms import steps as terms
from relsim.warehouse.build import Engine, build
from relsim.warehouse.connection import Warehouse
from relsim.warehouse.graph import Graph
from relsim.warehouse.steps import load_models


@cache
def graph() -> Graph:
    subjects = (terms, similarity, relations, taxonomy, herger, sun)
    return Graph([*load_models(), *(step for subject in subjects for step in subject.STEPS)])


def refresh(warehouse: Warehouse, steps: Iterable[str], progress: Progress, engine: Engine | None = None) -> list[str]:
    """Bring the steps up to date, and return the names of those that were built."""
    from relsim.relations.seeds import use_default_seeds

    use_default_seeds(warehouse)
    return build(warehouse, steps, progress, engine)
