"""Breaking the cycles among edges that point from the narrower to the broader."""

from collections import defaultdict
from collections.abc import Hashable, Mapping, Sequence
from typing import TypeVar

import numpy as np
from scipy.sparse import csr_array
from scipy.sparse.csgraph import connected_components

from relsim.progress import Progress
from relsim.warehouse.connection import Warehouse

Node = TypeVar("Node", bound=Hashable)


def without_cycles(edges: Sequence[tuple[Node, Node]]) -> list[bool]:
    """Whether each edge stays, if they are added in order and one that would close a cycle is left out."""
    numbers = {node: number for number, node in enumerate({node for edge in edges for node in edge})}
    ends = np.array([(numbers[a], numbers[b]) for a, b in edges], np.int32).reshape(-1, 2)
    graph = csr_array((np.ones(len(ends)), (ends[:, 0], ends[:, 1])), (len(numbers),) * 2)
    _, component = connected_components(graph, connection="strong")
    parents: dict[int, list[int]] = defaultdict(list)
    stays = []
    for child, parent in ends.tolist():
        # Only an edge within a strongly connected component can be part of a cycle.
        is_inner = component[child] == component[parent]
        stays.append(not (is_inner and _reaches(parents, parent, child)))
        if is_inner and stays[-1]:
            parents[child].append(parent)
    return stays


def _reaches(parents: Mapping[int, list[int]], start: int, goal: int) -> bool:
    seen, pending = {start}, [start]
    while pending and goal not in seen:
        new = [parent for parent in parents.get(pending.pop(), ()) if parent not in seen]
        seen.update(new)
        pending += new
    return goal in seen


def note_cycles(warehouse: Warehouse, progress: Progress) -> None:
    edges = warehouse.query("labelled_edges").rows()
    if closing := [edge for edge, stays in zip(edges, without_cycles(edges), strict=True) if not stays]:
        progress.note(
            f"{len(closing):,} hypernym label(s) close a cycle, such as ({', '.join(closing[0])}). "
            "The taxonomy leaves one edge of each cycle out."
        )
