"""The parts from which two terms' similarity is fused."""

from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager
from functools import partial

import numpy as np
import polars as pl
from scipy.sparse import csr_array

from relsim.learn.matrix import sparse
from relsim.learn.nearest import unit_rows
from relsim.learn.products import row_products
from relsim.learn.vectors import mutual_closeness
from relsim.similarity.constants import VECTORS
from relsim.similarity.spaces import read_vectors
from relsim.warehouse.build import aside
from relsim.warehouse.connection import Warehouse

_DEPENDENCY_ROWS = 'select term_id as "row", context_id as "column", sqrt(lmi) as value from word_features'
_DIRECT_COUNTS = {
    "association": "window_contexts",
    "coordination": "coordination_counts",
    "contrast": "contrast_counts",
}


class Parts:
    """Each part for pairs of term ids, the left ones coming in runs. A part that a term lacks is 0."""

    def __init__(self, warehouse: Warehouse, left: np.ndarray, right: np.ndarray) -> None:
        self._warehouse, self._left, self._right = warehouse, left.copy(), right.copy()
        self._size = warehouse.value("select count(*) + 1 from terms")

    def frame(self, names: Iterable[str]) -> pl.DataFrame:
        return pl.DataFrame({name: self.values(name) for name in names})

    def values(self, name: str) -> np.ndarray:
        return self._makers()[name]().astype(np.float32)

    def _makers(self) -> dict[str, Callable[[], np.ndarray]]:
        return {
            **{table: partial(self._vector_closeness, table) for table in VECTORS},
            **{part: partial(self._direct, table) for part, table in _DIRECT_COUNTS.items()},
            "dependency": partial(self._cosines, _DEPENDENCY_ROWS, self._left, self._right),
        }

    def _wanting(self, *term_ids: np.ndarray) -> AbstractContextManager[None]:
        wanted = np.zeros(self._size, bool)
        for ids in term_ids or (self._left, self._right):
            wanted[ids] = True
        return aside(self._warehouse, wanted_terms=pl.DataFrame({"term_id": np.flatnonzero(wanted).astype(np.int32)}))

    def _matrix(self, cells: pl.DataFrame) -> csr_array:
        width = cells.select(pl.max("column").fill_null(0)).item() + 1
        return sparse(cells.cast({"value": pl.Float32}), (self._size, width))

    def _rows(self, query: str, *term_ids: np.ndarray) -> csr_array:
        with self._wanting(*term_ids):
            return self._matrix(self._warehouse.frame(f"{query} semi join wanted_terms using (term_id)"))

    def _cosines(self, query: str, left: np.ndarray, right: np.ndarray) -> np.ndarray:
        return row_products(unit_rows(self._rows(query, left, right)), left, right)

    def _vector_closeness(self, table: str) -> np.ndarray:
        with self._wanting():
            term_ids, vectors, levels = read_vectors(
                self._warehouse, table, "semi join wanted_terms using (term_id)", 1
            )
        row_of = np.full(self._size, len(term_ids))
        row_of[term_ids] = np.arange(len(term_ids))
        # A term with no vector gets the empty one at the end.
        return mutual_closeness(vectors, levels, row_of[self._left], row_of[self._right])

    def _direct(self, table: str) -> np.ndarray:
        with self._wanting(self._left), self._warehouse.temporary("counts", f"select * from {table}", kind="view"):
            cells = self._warehouse.query("direct_association").rename({"term_id": "row", "other_id": "column"})
        return sparse(cells, (self._size, self._size))[self._left, self._right] if len(self._left) else np.zeros(0)
