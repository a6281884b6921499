"""Every step, SQL and Python, in one graph."""

from functools import cache

from relsim.stages import bootstrap, fusion, neighbourhoods, patterns, taxonomy, terms, topics, training, vectors
from relsim.warehouse.graph import Graph
from relsim.warehouse.steps import load_models


@cache
def graph() -> Graph:
    modules = (terms, patterns, training, topics, vectors, neighbourhoods, bootstrap, fusion, taxonomy)
    return Graph([*load_models(), *(stage for module in modules for stage in module.STAGES)])
