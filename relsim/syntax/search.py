"""The compiled searches of a tree. They share a file, since numba notices a change only in the caller's own."""

import numpy as np

from relsim.jit import jit
from relsim.syntax.trees import NONE, Tree

_REACH = 200  # Nodes. Without it, a list of n nouns would give n squared pairs.
# A node with dozens of dependents has millions of subtrees. Past this many, only the smallest are kept.
MAX_SUBTREES = 20_000


@jit
def neighbours(tree: Tree, node: int, out: np.ndarray, count: int) -> int:
    """Write the node's head and children to `out` after its first `count` cells, and return the new count."""
    heads, first_child, next_sibling = tree
    if heads[node] != NONE:
        out[count] = heads[node]
        count += 1
    child = first_child[node]
    while child != NONE:
        out[count] = child
        count += 1
        child = next_sibling[child]
    return count


@jit
def paths_between(
    tree: Tree, terms: np.ndarray, filler: np.ndarray, requested: np.ndarray, any_pair: bool, max_size: int
) -> np.ndarray:
    """A row for each requested pair that fillers join: X, Y, the nodes between them, and then NONE."""
    paths = np.empty((1024, max_size), np.int32)
    count = 0
    pending = np.empty(len(terms) + max_size, np.int32)
    depths = np.empty(len(pending), np.int32)
    trail = np.empty(max_size, np.int32)
    for x in np.flatnonzero(terms != NONE):
        pending[0], depths[0], size = x, 0, 1
        while size:
            size -= 1
            node, depth = pending[size], depths[size]
            if depth >= 2 and node == trail[depth - 2]:
                continue
            trail[depth] = node
            if x < node and (depth == 1 or node <= x + _REACH) and terms[node] != NONE and terms[node] != terms[x]:
                key = np.int64(min(terms[x], terms[node])) << 32 | max(terms[x], terms[node])
                at = np.searchsorted(requested, key)
                if any_pair or (at < len(requested) and requested[at] == key):
                    if count == len(paths):
                        paths = np.concatenate((paths, paths))
                    for i in range(max_size):
                        paths[count, i] = trail[i - 1] if 2 <= i <= depth else NONE
                    paths[count, 0], paths[count, 1] = x, node
                    count += 1
            if depth + 1 < max_size and (depth == 0 or filler[node]):
                grown = neighbours(tree, node, pending, size)
                for i in range(size, grown):
                    depths[i] = depth + 1
                size = grown
    return paths[:count]


@jit
def grow_subtrees(
    tree: Tree, filler: np.ndarray, conjunctions: np.ndarray, paths: np.ndarray, min_size: int
) -> tuple[np.ndarray, np.ndarray]:
    """Every subtree around each path, as a row of nodes, and the path that each row grew from."""
    max_size = paths.shape[1]
    members = np.empty((4 * MAX_SUBTREES, max_size), np.int32)
    path_of = np.empty(len(members), np.int32)
    scratch = (np.zeros(len(filler), np.bool_), np.empty(len(filler) + 4 * max_size, np.int32))
    count = 0
    for row in range(len(paths)):
        if count + MAX_SUBTREES > len(members):
            members, path_of = np.concatenate((members, members)), np.concatenate((path_of, path_of))
        for largest in range(max_size, 0, -1):
            found = _grow_path(tree, filler, conjunctions, paths[row], min_size, largest, scratch, members[count:])
            if found != NONE:
                path_of[count : count + found] = row
                count += found
                break
    return members[:count], path_of[:count]


@jit
def _grow_path(
    tree: Tree,
    filler: np.ndarray,
    conjunctions: np.ndarray,
    path: np.ndarray,
    min_size: int,
    max_size: int,
    scratch: tuple[np.ndarray, np.ndarray],
    out: np.ndarray,
) -> int:
    """Write the subtrees to `out` and return their number, or NONE if there are too many to try."""
    inside, frontier = scratch
    chosen = path.copy()
    size = base = int(np.count_nonzero(path != NONE))
    # For each size: how far the frontier reaches, and which of its nodes to try next. Nodes are only
    # ever taken from left to right, so each subtree is met once.
    reach = np.zeros(len(path) + 1, np.int32)
    turn = np.zeros(len(path) + 1, np.int32)
    for node in path[:base]:
        inside[node] = True
        reach[base] = neighbours(tree, node, frontier, reach[base])

    found = tried = 0
    is_new = True
    while size >= base and tried < MAX_SUBTREES:
        if is_new:
            tried += 1
            complete = size >= min_size
            for i in range(size):
                joiner = conjunctions[chosen[i]]
                if joiner != NONE and inside[tree[0][chosen[i]]] and not inside[joiner]:
                    complete = False
            if complete:
                for i in range(len(path)):
                    out[found, i] = chosen[i] if i < size else NONE
                found += 1
        is_new = False
        if size >= max_size or turn[size] == reach[size]:
            size -= 1
            inside[chosen[size]] = False
            continue
        node = frontier[turn[size]]
        turn[size] += 1
        if filler[node] and not inside[node]:
            chosen[size], inside[node], is_new = node, True, True
            size += 1
            turn[size] = turn[size - 1]
            reach[size] = neighbours(tree, node, frontier, reach[size - 1]) if size < max_size else 0
    for i in range(size):
        inside[chosen[i]] = False
    return found if size < base else NONE
