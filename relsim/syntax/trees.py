"""Parse trees as flat arrays. A node is a row of a frame that holds whole sentences in order."""

from collections.abc import Callable

import numpy as np
import polars as pl

from relsim.jit import jit

NONE = -1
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


def only_terms(nodes: pl.DataFrame, term_ids: pl.Series) -> pl.DataFrame:
    """`term_ids` are sorted."""
    places = term_ids.search_sorted(nodes["term_id"].fill_null(0)).clip(upper_bound=len(term_ids) - 1)
    return nodes.with_columns(pl.when(pl.col("term_id") == term_ids[places]).then("term_id"))


def terms_of(pairs: pl.DataFrame) -> pl.Series:
    return pl.concat([pairs["a_id"], pairs["b_id"]]).unique().sort()
