"""The parts from which two terms' similarity is fused."""

from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager
from functools import cached_property, partial

import numpy as np
import polars as pl
from scipy.sparse import csr_array, hstack, vstack

from relsim.learn.matrix import sparse
from relsim.learn.nearest import unit_rows
from relsim.learn.products import row_products
from relsim.learn.vectors import LEVELS, mutual_closeness
from relsim.stages.fusion_weights import RELATIONS
from relsim.warehouse.build import aside
from relsim.warehouse.connection import Warehouse

_VECTORS_AT_ONCE = 10_000
_SPARSE_ROWS = {
    "ds": 'select term_id as "row", other_id as "column", weight as value from window_features',
    "dependency": 'select term_id as "row", context_id as "column", sqrt(lmi) as value from word_features',
}
_DIRECT_COUNTS = {
    "association": "window_contexts",
    "coordination": "coordination_counts",
    "contrast": "contrast_counts",
}


class Parts:
    """Each part for pairs of term ids, the left ones coming in runs. A part that a term lacks is 0.

    `share` keeps only that share of the bootstrap's instances, the strongest.
    """

    def __init__(self, warehouse: Warehouse, left: np.ndarray, right: np.ndarray, share: float = 1.0) -> None:
        self._warehouse, self._left, self._right, self._share = warehouse, left.copy(), right.copy(), share
        self._size = warehouse.value("select count(*) + 1 from terms")

    def frame(self, names: Iterable[str]) -> pl.DataFrame:
        return pl.DataFrame({name: self.values(name) for name in names})

    def values(self, name: str) -> np.ndarray:
        makers: dict[str, Callable[[], np.ndarray]] = {
            **{part: partial(self._cosines, part, self._left, self._right) for part in _SPARSE_ROWS},
            **{part: partial(self._direct, table) for part, table in _DIRECT_COUNTS.items()},
            **{f"rs_{relation}": partial(self._relation_similarity, relation) for relation in RELATIONS},
            "lin98": self._lin,
            "jcs": self._joint_cosine,
        }
        return makers.get(name, partial(self._vector_closeness, name))().astype(np.float32)

    def _wanting(self, *term_ids: np.ndarray) -> AbstractContextManager[None]:
        wanted = np.zeros(self._size, bool)
        for ids in term_ids or (self._left, self._right):
            wanted[ids] = True
        return aside(self._warehouse, wanted_terms=pl.DataFrame({"term_id": np.flatnonzero(wanted).astype(np.int32)}))

    def _matrix(self, cells: pl.DataFrame) -> csr_array:
        width = cells.select(pl.max("column").fill_null(0)).item() + 1
        return sparse(cells.cast({"value": pl.Float32}), (self._size, width))

    def _rows(self, part: str, *term_ids: np.ndarray) -> csr_array:
        with self._wanting(*term_ids):
            return self._matrix(self._warehouse.frame(f"{_SPARSE_ROWS[part]} semi join wanted_terms using (term_id)"))

    def _cosines(self, part: str, left: np.ndarray, right: np.ndarray) -> np.ndarray:
        return row_products(unit_rows(self._rows(part, left, right)), left, right)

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

    @cached_property
    def _relation_words(self) -> pl.DataFrame:
        count = int(self._warehouse.params()["relation_words"])
        with self._wanting():
            return self._warehouse.query("relation_words", count=count, share=self._share)

    def _relation_similarity(self, relation: str) -> np.ndarray:
        """Equation 1 of Sun et al. 2013: the mean of the ds that are not zero between the two terms' relation words."""
        words = self._relation_words.filter(relation=relation)
        pairs = pl.DataFrame({"left": self._left, "right": self._right}).cast(pl.Int32).with_row_index("pair")
        for side in ("left", "right"):
            pairs = pairs.join(
                words.select(pl.col("term_id").alias(side), pl.col("word_id").alias(f"{side}_word")), on=side
            )
        pairs = pairs.sort("left_word", "right_word", "pair")
        ds = self._cosines("ds", pairs["left_word"].to_numpy(), pairs["right_word"].to_numpy())
        sums, counts = (np.bincount(pairs["pair"].to_numpy(), part, len(self._left)) for part in (ds, ds > 0))
        return sums / np.maximum(counts, 1)

    def _joint_rows(self, weight: str) -> csr_array:
        """Window contexts and relation words in one matrix of positive PMI."""
        with self._wanting():
            cells = self._warehouse.query("relation_associations", share=self._share)
        relations = self._matrix(cells.select("row", "column", value=weight).filter(pl.col("value") > 0))
        return hstack([self._rows("ds"), relations], format="csr")

    def _lin(self) -> np.ndarray:
        """Lin 1998: the share of two terms' information that lies in the features which both have."""
        rows = self._joint_rows("by_count")
        totals, both = rows.sum(axis=1), vstack([rows, rows.sign()], format="csr")
        shared = row_products(both, self._left, self._right + self._size)
        shared += row_products(both, self._left + self._size, self._right)
        return shared / np.maximum(totals[self._left] + totals[self._right], 1e-30)

    def _joint_cosine(self) -> np.ndarray:
        return row_products(unit_rows(self._joint_rows("by_patterns")), self._left, self._right)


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
