"""Every step, SQL and Python, in one graph."""

from functools import cache

from relsim.stages import patterns, training
from relsim.warehouse.graph import Graph
from relsim.warehouse.steps import load_models


@cache
def graph() -> Graph:
    return Graph([*load_models(), *patterns.STAGES, *training.STAGES])
