"""The components from which two terms' similarity is fused."""

from collections.abc import Callable, Iterable
from functools import partial

import numpy as np
import polars as pl
from scipy.sparse import csr_array

from relsim.learn.matrix import sparse, sparse_rows
from relsim.learn.nearest import unit_rows
from relsim.learn.products import row_products
from relsim.learn.vectors import mutual_closeness
from relsim.similarity.constants import VECTORS
from relsim.similarity.spaces import Space
from relsim.terms.lookup import id_limit, term_table
from relsim.warehouse.connection import Warehouse

_DIRECT_COUNTS = {
    "association": "window_contexts",
    "coordination": "coordination_counts",
    "contrast": "contrast_counts",
}


class Components:
    """Each component for pairs of term ids, the left ones coming in runs. A component that a term lacks is 0."""

    def __init__(self, warehouse: Warehouse, left: np.ndarray, right: np.ndarray) -> None:
        self._warehouse, self._left, self._right = warehouse, left.copy(), right.copy()
        self._size = id_limit(warehouse)
        self._term_ids = np.r_[left, right]

    def frame(self, names: Iterable[str]) -> pl.DataFrame:
        return pl.DataFrame({name: self.values(name) for name in names})

    def values(self, name: str) -> np.ndarray:
        return self._makers()[name]().astype(np.float32)

    def _makers(self) -> dict[str, Callable[[], np.ndarray]]:
        return {
            **{table: partial(self._vector_closeness, table) for table in VECTORS},
            **{component: partial(self._direct, table) for component, table in _DIRECT_COUNTS.items()},
            "dependency": partial(self._cosines, "dependency_cells", self._left, self._right),
        }

    def _rows(self, query: str, term_ids: np.ndarray) -> csr_array:
        return sparse_rows(self._warehouse.query(query, terms=term_table(term_ids)), self._size)

    def _cosines(self, query: str, left: np.ndarray, right: np.ndarray) -> np.ndarray:
        return row_products(unit_rows(self._rows(query, np.r_[left, right])), left, right)

    def _vector_closeness(self, table: str) -> np.ndarray:
        space = Space.load(self._warehouse, table, self._term_ids)
        return mutual_closeness(space.vectors, space.quantiles, space.rows[self._left], space.rows[self._right])

    def _direct(self, table: str) -> np.ndarray:
        cells = self._warehouse.query("direct_association", counts=table, terms=term_table(self._left))
        cells = cells.rename({"term_id": "row", "other_id": "column"})
        return sparse(cells, (self._size, self._size))[self._left, self._right] if len(self._left) else np.zeros(0)
