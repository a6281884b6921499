"""The features of a pair that only make sense within one corpus: its paths, its neighbours' paths, and its vectors."""

import numpy as np
import polars as pl
from scipy.sparse import csr_array, diags_array, hstack

from relsim.learn.matrix import sparse
from relsim.learn.nearest import unit_rows
from relsim.learn.pair_tables import cells_at
from relsim.learn.products import row_products
from relsim.relations.constants import (
    BUSY_PAIR_POWER,
    BUSY_PAIR_SMOOTHING,
    MINOR_SPACE_WEIGHT,
    NEAR_DAMPING,
    NEIGHBOURS_ON_BOTH_SIDES,
    OWN_DAMPING,
    PAIR,
    PARTNER_SHIFT,
    PARTNER_SMOOTHING,
    PARTNER_VECTOR_COLUMNS,
    PROFILE_DAMPING,
    SHARED_PARTNER_COLUMNS,
    X_WEIGHT,
)
from relsim.relations.corrector import Features
from relsim.relations.features.pair import Evidence
from relsim.relations.features.propagated import RANK_WEIGHTS
from relsim.terms.lookup import common_nouns, term_table
from relsim.warehouse.build import with_overrides
from relsim.warehouse.connection import Query, Warehouse


def path_cells(
    warehouse: Warehouse, rows: Query, vocabulary: pl.Series | None = None
) -> tuple[pl.DataFrame, csr_array, pl.Series]:
    """These rows of path_counts as `x_id, y_id, shape, n`, and each shape's features by name."""
    with (
        warehouse.kept(rows) as paths,
        warehouse.kept(Query("path_shapes", paths=paths)) as shapes,
        with_overrides(warehouse, "path_features", path_counts=paths),
    ):
        if vocabulary is None:
            vocabulary = warehouse.query("feature_names", features="path_features").to_series()
        numbered = vocabulary.to_frame("feature").with_row_index("column")
        found = warehouse.query("shape_features", features="path_features", shapes=shapes, vocabulary=numbered)
        features = sparse(found, (warehouse.count(shapes), len(vocabulary)))
        return warehouse.query("shape_cells", paths=paths, shapes=shapes), features, vocabulary


class _PairShapes:
    """A pair's number leads to its row of shapes. The row 0 is empty, for the pairs that no path joins."""

    def __init__(
        self, x: np.ndarray, y: np.ndarray, shapes: np.ndarray, counts: np.ndarray, size: tuple[int, int]
    ) -> None:
        self.numbers = csr_array((np.ones(len(x), np.int32), (x, y)), (size[0],) * 2)
        self.numbers.data = np.arange(1, self.numbers.nnz + 1, dtype=np.int32)
        # In double precision the sums are exact, so their order cannot matter.
        places = cells_at(self.numbers, x, y), shapes
        self.shapes = csr_array((counts.astype(np.float64), places), (self.numbers.nnz + 1, size[1]))
        self.damping = (self.shapes.sum(axis=1) + BUSY_PAIR_SMOOTHING) ** BUSY_PAIR_POWER


class PathFeatures:
    """`vocabulary` names the path features to keep. Each has a column for either order of the pair."""

    def __init__(self, evidence: Evidence, vocabulary: pl.Series) -> None:
        self._evidence, warehouse = evidence, evidence.request.warehouse
        terms, neighbourhood = term_table(evidence.requested), term_table(evidence.neighbourhood)
        rows = Query(
            "neighbourhood_paths", terms=terms, neighbourhood=neighbourhood, other_paths=evidence.request.other_paths
        )
        cells, self._features, _ = path_cells(warehouse, rows, vocabulary)
        x, y, shapes = (cells[name].to_numpy() for name in (*PAIR, "shape"))
        counts, size = np.log1p(cells["n"].to_numpy(), dtype=np.float32), (evidence.size, self._features.shape[0])
        self._own = _PairShapes(x, y, shapes, counts, size)
        # A path that only a requested pair has must not tell about others, or pairs would depend on each other.
        self._is_noun = np.zeros(evidence.size, bool)
        self._is_noun[common_nouns(warehouse).to_numpy()] = True
        is_stored = self._is_noun[x] & self._is_noun[y]
        x, y, shapes, counts = (each[is_stored] for each in (x, y, shapes, counts))
        self._roles = [csr_array((np.ones(len(end), np.float32), (end, shapes)), size) for end in (x, y)]
        self._partners = _partners(x, y, cells["n"].to_numpy()[is_stored], evidence)
        self._mean_vector = evidence.spaces["window"].vectors.mean(axis=0)
        # "Cats have sharp claws" also joins cat and claw.
        heads = evidence.terms.heads
        has_phrase = (heads[x] != x) != (heads[y] != y)
        x, y, shapes, counts = (each[has_phrase] for each in (heads[x], heads[y], shapes, counts))
        self._by_heads = _PairShapes(x, y, shapes, counts, size)

    def company(self, pairs: pl.DataFrame) -> list[np.ndarray]:
        """How alike the nouns are that paths join to x and to y. Parts and wholes keep the same company."""
        x, y = (pairs[side].to_numpy() for side in PAIR)
        shared = np.sqrt(row_products(self._partners, x, y))
        space = self._evidence.spaces["window"]
        distinct, places = np.unique(np.r_[x, y], return_inverse=True)
        partners = self._partners[distinct]
        centres = space.sums(partners) - partners.sum(axis=1)[:, None] * self._mean_vector
        centres /= np.linalg.norm(centres, axis=1, keepdims=True) + 1e-9
        one, other = places[: len(x)], places[len(x) :]
        nearness = [
            row_products(centres, *ends, space.vectors) for ends in ((one, space.rows[y]), (other, space.rows[x]))
        ]
        nearness.append(row_products(centres, one, other))
        return [shared] * SHARED_PARTNER_COLUMNS + nearness * PARTNER_VECTOR_COLUMNS

    def features(self, pairs: pl.DataFrame, measures: np.ndarray) -> Features:
        x, y = (pairs[side].to_numpy() for side in PAIR)
        near = self._evidence.terms.neighbours
        some = RANK_WEIGHTS[:NEIGHBOURS_ON_BOTH_SIDES]
        groups = [
            _unit(self._paths(self._own, x[:, None], y[:, None]), OWN_DAMPING),
            _unit(self._paths(self._by_heads, x[:, None], y[:, None]), OWN_DAMPING),
            _unit(self._paths(self._own, near[x], y[:, None], RANK_WEIGHTS), NEAR_DAMPING),
            _unit(self._paths(self._own, x[:, None], near[y], RANK_WEIGHTS), NEAR_DAMPING),
            _unit(self._paths(self._own, *self._evidence.terms.near_both(x, y), np.outer(some, some)), NEAR_DAMPING),
            X_WEIGHT * self._profiles(x),
            self._profiles(y),
        ]
        spaces = self._evidence.spaces
        one, other = (spaces["dependency"].of(end) for end in (x, y))
        product = one * other
        product /= np.linalg.norm(product, axis=1, keepdims=True) + 1e-9
        vectors = [X_WEIGHT * one, other, X_WEIGHT * product]
        vectors += [MINOR_SPACE_WEIGHT * spaces[name].of(y) for name in ("window", "coordination")]
        return Features(measures, hstack(groups, format="csr"), np.hstack(vectors), one, other, y)

    def _paths(self, table: _PairShapes, x: np.ndarray, y: np.ndarray, weights: np.ndarray | None = None) -> csr_array:
        """For each pair its features, or with `weights` the sum of those of the pairs along the further axes."""
        orders = []
        for first, second in ((x, y), (y, x)):
            numbers = cells_at(table.numbers, first, second)
            values = numbers > 0
            if weights is not None:
                values = values * weights * table.damping[numbers] * (self._is_noun[first] & self._is_noun[second])
            starts = np.arange(0, numbers.size + 1, np.prod(numbers.shape[1:]))
            mix = csr_array((values.ravel().astype(np.float32), numbers.ravel(), starts), (len(x), len(table.damping)))
            orders.append(mix @ table.shapes @ self._features)
        return hstack(orders, format="csr").sqrt()

    def _profiles(self, terms: np.ndarray) -> csr_array:
        distinct, places = np.unique(terms, return_inverse=True)
        counts = hstack([role[distinct] @ self._features for role in self._roles], format="csr")
        return _unit(counts.sqrt(), PROFILE_DAMPING)[places]


def _partners(x: np.ndarray, y: np.ndarray, cooccurrences: np.ndarray, evidence: Evidence) -> csr_array:
    """Unit rows of positive PMI between the nouns that paths join."""
    counts = csr_array((cooccurrences, (x, y)), (evidence.size,) * 2)
    cells, sizes = (counts + counts.T).tocoo(), evidence.terms.counts + PARTNER_SMOOTHING
    strengths = np.log(cells.data * (evidence.tokens / PARTNER_SHIFT) / (sizes[cells.row] * sizes[cells.col]))
    kept = strengths > 0
    return unit_rows(csr_array((strengths[kept], (cells.row[kept], cells.col[kept])), counts.shape))


def _unit(rows: csr_array, damping: float) -> csr_array:
    """Rows of nearly unit length. One with little in it stays shorter."""
    rows = rows.astype(np.float64)
    return csr_array(diags_array(1 / np.sqrt(rows.multiply(rows).sum(axis=1) + damping)) @ rows)
