"""What the statements about other pairs say about a pair: its neighbours', its heads', and its words' habits."""

from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array

from relsim.learn.pair_tables import cells_at
from relsim.learn.products import row_products
from relsim.relations.constants import (
    CLOSE_NEIGHBOURS,
    NEIGHBOURS,
    NEIGHBOURS_ON_BOTH_SIDES,
    RATE_SMOOTHING,
    STATEMENT_SMOOTHING,
    STRENGTH_SCALE,
    TWO_STEP_SCALE,
)
from relsim.similarity.spaces import Space

RANK_WEIGHTS = 1 / np.sqrt(np.arange(2, NEIGHBOURS + 2))


@dataclass(frozen=True)
class Terms:
    """An entry for each term id. The id 0 stands for no term."""

    counts: np.ndarray
    heads: np.ndarray  # A single word is its own head.
    neighbours: np.ndarray  # (terms, NEIGHBOURS)

    def near_both(self, x: np.ndarray, y: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """For each pair, a grid of x's nearest neighbours against y's."""
        return self.neighbours[x, :NEIGHBOURS_ON_BOTH_SIDES, None], self.neighbours[y, None, :NEIGHBOURS_ON_BOTH_SIDES]


class Propagation:
    """`stated[x, y]` is the square root of the strength with which sentences say that y is one relation of x."""

    def __init__(self, stated: csr_array, terms: Terms) -> None:
        self._stated, self._reversed, self._terms = stated, stated.T.tocsr(), terms
        self._as_x, self._as_y = (np.asarray(m.astype(np.float64).sum(axis=1)) for m in (stated, self._reversed))
        cells = stated.tocoo()
        is_phrase = terms.heads[cells.col] != cells.col
        places = cells.row[is_phrase], terms.heads[cells.col[is_phrase]]
        self._to_phrases = csr_array((cells.data[is_phrase].astype(np.float64), places), stated.shape)

    def features(self, x: np.ndarray, y: np.ndarray, space: Space) -> dict[str, np.ndarray]:
        """None of them counts the pair's own statements."""
        stated, near, heads = self._stated, self._terms.neighbours, self._terms.heads
        own = cells_at(stated, x, y).astype(np.float64)
        x_to_others, others_to_y = np.maximum(self._as_x[x] - own, 0), np.maximum(self._as_y[y] - own, 0)
        sizes = self._terms.counts + RATE_SMOOTHING
        habits = np.log((self._as_y + STATEMENT_SMOOTHING) / sizes)
        both = cells_at(stated, *self._terms.near_both(x, y))
        is_phrase = (heads[x] != x) | (heads[y] != y)
        scale = np.sqrt((self._as_x[x] + 1) * (self._as_y[y] + 1))
        return {
            "x to others": np.log1p(x_to_others),
            "others to y": np.log1p(others_to_y),
            "x to others, rate": np.log((x_to_others + STATEMENT_SMOOTHING) / sizes[x]),
            "others to y, rate": np.log((others_to_y + STATEMENT_SMOOTHING) / sizes[y]),
            "others to x, rate": habits[x],
            "y to others, rate": np.log((self._as_x[y] + STATEMENT_SMOOTHING) / sizes[y]),
            "others to near x, rate": habits[near[x, :CLOSE_NEIGHBOURS]].mean(axis=1),
            "others to near y, rate": habits[near[y, :CLOSE_NEIGHBOURS]].mean(axis=1),
            "near x": np.log1p(STRENGTH_SCALE * (cells_at(stated, near[x], y[:, None]) * RANK_WEIGHTS).sum(axis=1)),
            "near y": np.log1p(STRENGTH_SCALE * (cells_at(stated, x[:, None], near[y]) * RANK_WEIGHTS).sum(axis=1)),
            "near both": np.log1p(both.sum(axis=(1, 2), dtype=np.float64)),
            "heads": np.log1p(STRENGTH_SCALE * cells_at(stated, heads[x], heads[y]) * is_phrase),
            "phrases of y": np.log1p(STRENGTH_SCALE * cells_at(self._to_phrases, x, y)),
            "two steps": np.log1p(TWO_STEP_SCALE * row_products(stated, x, y, self._reversed) / scale),
            "shared": np.sqrt(row_products(stated, x, y) / np.sqrt((self._as_x[x] + 1) * (self._as_x[y] + 1))),
            "like others of y": _likeness(space, self._reversed, y, x, own),
            "like others of x": _likeness(space, stated, x, y, own),
        }


def _likeness(space: Space, members: csr_array, groups: np.ndarray, terms: np.ndarray, own: np.ndarray) -> np.ndarray:
    """The matrix of statements, factorised through the word vectors: how near a term lies to the rest of its group."""
    products, squares = space.centroid_cosines(members, groups, terms)
    own = own * space.has_vector[terms]
    return (products - own) / (np.sqrt(np.maximum(squares - 2 * own * products + own**2, 0) + 1))
