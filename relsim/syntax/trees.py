"""Parse trees as flat arrays. A node is a row of a frame that holds whole sentences in order."""

from collections.abc import Callable

import numpy as np
import polars as pl

from relsim.jit import jit

NONE = -1
_REACH = 200  # Nodes. Without it, a list of n nouns would give n squared pairs.
Tree = tuple[np.ndarray, np.ndarray, np.ndarray]  # Each node's head, first child and next sibling.


def apply_to_sentences(function: Callable[[pl.DataFrame], pl.DataFrame], nodes: pl.DataFrame) -> pl.DataFrame:
    nodes = nodes.rechunk()
    return function(renumbered(nodes) if "start" in nodes else nodes)


def renumbered(nodes: pl.DataFrame) -> pl.DataFrame:
    """Close the gaps that multiword terms leave in `position`. A head inside such a term becomes the term."""
    sentence = nodes["parse_id"].rle_id().to_numpy().astype(np.int64)
    first = np.flatnonzero(np.diff(sentence, prepend=-1))[sentence]
    heads = nodes["head"].to_numpy()
    holder = np.searchsorted(sentence << 32 | nodes["start"].to_numpy(), sentence << 32 | heads, side="right")
    return nodes.with_columns(
        position=(np.arange(len(nodes)) - first + 1).astype(np.int32),
        head=np.where(heads == 0, 0, holder - first).astype(np.int32),
    )


def head_rows(nodes: pl.DataFrame) -> np.ndarray:
    """The row of each node's head, or NONE for a root."""
    positions, heads = nodes["position"].to_numpy(), nodes["head"].to_numpy()
    return np.where(heads == 0, NONE, np.arange(len(nodes)) + heads - positions).astype(np.int32)


def standing_head_rows(nodes: pl.DataFrame) -> np.ndarray:
    """As `head_rows`, for nodes that are not renumbered. A head that was folded into a multiword term is NONE."""
    sentence = nodes["parse_id"].rle_id().to_numpy().astype(np.int64) << 32
    places, heads = sentence | nodes["position"].to_numpy(), sentence | nodes["head"].to_numpy()
    rows = np.searchsorted(places, heads).clip(max=len(nodes) - 1)
    return np.where(places[rows] == heads, rows, NONE).astype(np.int32)


def tree_of(heads: np.ndarray) -> Tree:
    return heads, *_children(heads)


def pair_keys(pairs: pl.DataFrame) -> np.ndarray:
    return np.sort(pairs["a_id"].to_numpy().astype(np.int64) << 32 | pairs["b_id"].to_numpy())


@jit
def _children(heads: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    first_child = np.full(len(heads), NONE, np.int32)
    next_sibling = np.full(len(heads), NONE, np.int32)
    for node in range(len(heads) - 1, -1, -1):
        if heads[node] != NONE:
            next_sibling[node], first_child[heads[node]] = first_child[heads[node]], node
    return first_child, next_sibling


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


def only_terms(nodes: pl.DataFrame, term_ids: pl.Series) -> pl.DataFrame:
    """`term_ids` are sorted."""
    places = term_ids.search_sorted(nodes["term_id"].fill_null(0)).clip(upper_bound=len(term_ids) - 1)
    return nodes.with_columns(pl.when(pl.col("term_id") == term_ids[places]).then("term_id"))


def terms_of(pairs: pl.DataFrame) -> pl.Series:
    return pl.concat([pairs["a_id"], pairs["b_id"]]).unique().sort()
