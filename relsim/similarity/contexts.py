"""The syntactic contexts of terms, as sentence maps."""

from relsim.syntax.arcs import arcs, list_neighbours
from relsim.warehouse.connection import Warehouse
from relsim.warehouse.steps import SentenceFunction


def find_arcs(_: Warehouse) -> SentenceFunction:
    return SentenceFunction(arcs)


def find_list_neighbours(_: Warehouse) -> SentenceFunction:
    return SentenceFunction(list_neighbours)
