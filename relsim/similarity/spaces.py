"""The word vectors, as they are read from the database."""

from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array

from relsim.learn.products import row_products, sparse_product
from relsim.learn.vectors import LEVELS
from relsim.similarity.constants import VECTORS
from relsim.warehouse.connection import Warehouse
from relsim.warehouse.files import literal

_VECTORS_AT_ONCE = 10_000


@dataclass(frozen=True)
class Space:
    """Unit vectors, of which the last is empty, and each term's row among them."""

    vectors: np.ndarray
    levels: np.ndarray
    rows: np.ndarray

    def of(self, terms: np.ndarray) -> np.ndarray:
        return self.vectors[self.rows[terms]]

    def sums(self, members: csr_array) -> np.ndarray:
        """For each row of weights over the terms, the weighted sum of their vectors."""
        return sparse_product(members.indptr, self.rows[members.indices], members.data, self.vectors)

    def centroid_cosines(self, members: csr_array, groups: np.ndarray, terms: np.ndarray) -> tuple[np.ndarray, ...]:
        """The product of each term's vector with its group's weighted sum of vectors, and that sum's squared length."""
        distinct, group_of = np.unique(groups, return_inverse=True)
        sums = self.sums(members[distinct])
        own = np.arange(len(sums))
        return row_products(sums, group_of, self.rows[terms], self.vectors), row_products(sums, own, own)[group_of]


def read_vectors(warehouse: Warehouse, table: str, condition: str = "", spare_rows: int = 0) -> tuple[np.ndarray, ...]:
    """The ids of the terms that have a vector in this table, in order, then their vectors and their levels."""
    _, levels = read_arrays(warehouse, table.replace("_vectors", "_levels"), "levels", condition, spare_rows)
    term_ids, vectors = read_arrays(warehouse, table, "vector", condition, spare_rows)
    return term_ids, vectors, levels if len(term_ids) else np.zeros((spare_rows, LEVELS), np.float32)


def read_arrays(
    warehouse: Warehouse, table: str, column: str, condition: str = "", spare_rows: int = 0
) -> tuple[np.ndarray, np.ndarray]:
    """Term ids in order, and a row for each. `spare_rows` of zeros follow, for the terms that have none."""
    rows = warehouse.frame(f"select term_id, {column} from {table} {condition}")
    term_ids = np.sort(rows["term_id"].to_numpy())
    width = len(rows[column][0]) if len(rows) else 1
    array = np.zeros((len(rows) + spare_rows, width), np.float32)
    for some in rows.iter_slices(_VECTORS_AT_ONCE):
        array[np.searchsorted(term_ids, some["term_id"].to_numpy())] = (
            some[column].explode().to_numpy().reshape(-1, width)
        )
    return term_ids, array


def blended_vectors(warehouse: Warehouse, pos: str | None = None) -> tuple[np.ndarray, np.ndarray]:
    """Term ids, and their vectors of all the spaces side by side."""
    condition = f"semi join (select term_id from terms where pos = {literal(pos)}) using (term_id)" if pos else ""
    listed = " union ".join(f"select term_id from {table} {condition}" for table in VECTORS)
    term_ids = np.sort(warehouse.frame(listed).to_series().to_numpy())
    ends = np.cumsum([warehouse.value(f"select len(vector) from {table} limit 1") or 0 for table in VECTORS])
    blend = np.zeros((len(term_ids), max(ends[-1], 1)), np.float32)
    for table, end in zip(VECTORS, ends, strict=True):
        ids, vectors = read_arrays(warehouse, table, "vector", condition)
        if len(ids):
            blend[np.searchsorted(term_ids, ids), end - vectors.shape[1] : end] = vectors / len(VECTORS) ** 0.5
    return term_ids, blend
