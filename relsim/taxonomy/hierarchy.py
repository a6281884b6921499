"""Making a hierarchy from the scored is-a edges, with no cycle and no shortcut."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from graphlib import TopologicalSorter

import polars as pl

from relsim.taxonomy.cycles import Node, without_cycles
from relsim.warehouse.connection import Warehouse


def shortcuts(edges: Iterable[tuple[Node, Node]]) -> set[tuple[Node, Node]]:
    """The edges of an acyclic graph that a longer route makes redundant."""
    parents: dict[Node, list[Node]] = defaultdict(list)
    for child, parent in edges:
        parents[child].append(parent)
    bits = {node: place for place, node in enumerate({parent for own in parents.values() for parent in own})}
    ancestors: dict[Node, int] = {}  # A set of bits, kept only for the nodes that are parents.
    found = set()
    for node in TopologicalSorter(parents).static_order():
        further = 0
        for parent in parents.get(node, ()):
            further |= ancestors[parent]
        found |= {(node, parent) for parent in parents.get(node, ()) if further >> bits[parent] & 1}
        if node in bits:
            ancestors[node] = further | sum(1 << bits[parent] for parent in parents.get(node, ()))
    return found


def taxonomy_edges(warehouse: Warehouse) -> Iterator[pl.DataFrame]:
    edges = warehouse.query("surest_edges")
    edges = edges.filter(pl.Series(without_cycles(edges.select("narrower", "broader").rows()), dtype=pl.Boolean))
    pairs = list(zip(edges["narrower"], edges["broader"], strict=True))
    redundant = shortcuts(pairs)
    is_needed = pl.Series([pair not in redundant for pair in pairs], dtype=pl.Boolean)
    yield edges.filter(pl.col("is_accepted") | is_needed).sort("broader", "narrower")
