"""The word vectors, as they are read from the database."""

from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array

from relsim.learn.products import row_products, sparse_product
from relsim.learn.vectors import QUANTILES
from relsim.similarity.constants import VECTORS
from relsim.terms.lookup import id_limit, term_table
from relsim.warehouse.connection import Rows, Warehouse

_VECTORS_AT_ONCE = 10_000


@dataclass(frozen=True)
class Space:
    """Unit vectors, of which the last is empty, and each term's row among them."""

    vectors: np.ndarray
    quantiles: np.ndarray
    rows: np.ndarray

    @classmethod
    def load(cls, warehouse: Warehouse, table: str, term_ids: np.ndarray | None = None) -> "Space":
        """The vectors of these terms, or of all. Any other term gets the empty one."""
        terms = "terms" if term_ids is None else term_table(term_ids)
        _, quantiles = read_arrays(warehouse, table.replace("_vectors", "_quantiles"), "quantiles", terms)
        found, vectors = read_arrays(warehouse, table, "vector", terms)
        rows = np.full(id_limit(warehouse), len(found), np.int32)
        rows[found] = np.arange(len(found))
        return cls(vectors, quantiles if len(found) else np.zeros((1, QUANTILES), np.float32), rows)

    @property
    def has_vector(self) -> np.ndarray:
        """For each term id."""
        return self.rows < len(self.vectors) - 1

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


def read_arrays(warehouse: Warehouse, table: str, column: str, terms: Rows | str) -> tuple[np.ndarray, np.ndarray]:
    """The ids of those of `terms` that the table has, in order, and a row for each. A row of zeros follows."""
    rows = warehouse.query("rows_of_terms", table=table, terms=terms)
    term_ids = np.sort(rows["term_id"].to_numpy())
    width = len(rows[column][0]) if len(rows) else 1
    array = np.zeros((len(rows) + 1, width), np.float32)
    for some in rows.iter_slices(_VECTORS_AT_ONCE):
        places = np.searchsorted(term_ids, some["term_id"].to_numpy())
        array[places] = some[column].explode().to_numpy().reshape(-1, width)
    return term_ids, array


def blended_vectors(warehouse: Warehouse, pos: str | None = None) -> tuple[np.ndarray, np.ndarray]:
    """Term ids, and their vectors of all the spaces side by side."""
    terms = warehouse.query("terms_with_vectors", pos=pos)
    term_ids = terms["term_id"].to_numpy()
    ends = np.cumsum([warehouse.query("vector_length", vectors=table).item() for table in VECTORS])
    blend = np.zeros((len(term_ids), max(ends[-1], 1)), np.float32)
    for table, end in zip(VECTORS, ends, strict=True):
        ids, vectors = read_arrays(warehouse, table, "vector", terms)
        if len(ids):
            blend[np.searchsorted(term_ids, ids), end - vectors.shape[1] : end] = vectors[:-1] / len(VECTORS) ** 0.5
    return term_ids, blend
