"""Subtree patterns: the small connected parts of a parse that hold two given terms.

Each pattern is the path between the two, grown through its neighbours. See Herger 2014, section 3.2.1.
"""

from dataclasses import dataclass

import numpy as np
import polars as pl
import pyarrow as pa

from relsim.jit import jit
from relsim.syntax.search import grow_subtrees, paths_between
from relsim.syntax.trees import NONE, Tree, head_rows, tree_of


@dataclass(frozen=True)
class Search:
    """What to look for."""

    min_size: int
    max_size: int
    pairs: np.ndarray | None = None  # Sorted keys from `pair_keys`. None means any two different terms.


def subtrees(nodes: pl.DataFrame, search: Search) -> pl.DataFrame:
    """One row for each subtree: `a_id, b_id, pattern, inverse, ordinal`.

    `nodes` holds whole sentences in order: `ordinal, position, head, dep, word`, then `term_id` where a node
    may be X or Y, and `filler` where it may stand in a pattern as itself.
    """
    terms = nodes["term_id"].fill_null(NONE).to_numpy(writable=True)
    filler = nodes["filler"].to_numpy(writable=True)
    tree = tree_of(head_rows(nodes))
    conjunctions = _conjunctions(tree, *((nodes["dep"] == dep).to_numpy(writable=True) for dep in ("conj", "cc")))

    requested = np.empty(0, np.int64) if search.pairs is None else search.pairs
    paths = paths_between(tree, terms, filler, requested, search.pairs is None, search.max_size)
    members, path_of = grow_subtrees(tree, filler, conjunctions, paths, search.min_size)
    ends = paths[:, :2][path_of]

    words = nodes["word"].rechunk().to_arrow(compat_level=pl.CompatLevel.oldest())
    _, word_offsets, word_bytes = words.buffers()
    offsets, text = _spell(
        members,
        ends,
        np.frombuffer(word_offsets, np.int64)[words.offset :],
        np.frombuffer(word_bytes, np.uint8),
    )
    patterns = pa.LargeStringArray.from_buffers(len(members), pa.py_buffer(offsets), pa.py_buffer(text))
    x, y = terms[ends[:, 0]], terms[ends[:, 1]]
    return pl.DataFrame(
        {
            "a_id": np.minimum(x, y),
            "b_id": np.maximum(x, y),
            "pattern": pl.Series(patterns),
            "inverse": x > y,
            "ordinal": nodes["ordinal"].to_numpy()[ends[:, 0]],
        }
    )


@jit
def _conjunctions(tree: Tree, is_conjunct: np.ndarray, is_conjunction: np.ndarray) -> np.ndarray:
    """For each conjunct, the "and" or "or" between it and its head. Schemes hang it on either of the two."""
    heads = tree[0]
    found = np.full(len(heads), NONE, np.int32)
    for node in np.flatnonzero(is_conjunct):
        if heads[node] != NONE:
            for between in range(heads[node] + 1, node):
                if is_conjunction[between] and (heads[between] == node or heads[between] == heads[node]):
                    found[node] = between
    return found


@jit
def _spell(
    members: np.ndarray, ends: np.ndarray, word_offsets: np.ndarray, word_bytes: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """The patterns as Arrow strings: the words in sentence order, with X and Y for the two ends."""
    room = 0
    for node in members.ravel():
        if node != NONE:
            room += word_offsets[node + 1] - word_offsets[node] + 2
    text = np.empty(room, np.uint8)
    offsets = np.zeros(len(members) + 1, np.int64)
    at = 0
    for row in range(len(members)):
        for i in range(1, members.shape[1]):
            while i > 0 and members[row, i - 1] > members[row, i]:
                members[row, i - 1], members[row, i] = members[row, i], members[row, i - 1]
                i -= 1
        for i in range(members.shape[1]):
            node = members[row, i]
            if node == NONE:
                continue
            if node == ends[row, 0] or node == ends[row, 1]:
                text[at] = ord("X") if node == ends[row, 0] else ord("Y")
                at += 1
            else:
                for byte in range(word_offsets[node], word_offsets[node + 1]):
                    text[at] = word_bytes[byte]
                    at += 1
            text[at] = ord(" ")
            at += 1
        at -= 1
        offsets[row + 1] = at
    return offsets, text[:at]
