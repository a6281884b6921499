"""A sparse matrix with named rows and columns."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
import polars as pl
from scipy.sparse import csr_array


def sparse(cells: pl.DataFrame, shape: tuple[int, int]) -> csr_array:
    """The matrix of cells of `row, column, value`, with 32-bit indices, because liblinear takes no others."""
    indices = tuple(cells[axis].cast(pl.Int32).to_numpy() for axis in ("row", "column"))
    matrix = csr_array((cells["value"].to_numpy(), indices), shape=shape)
    matrix.sort_indices()
    return matrix


def sparse_rows(cells: pl.DataFrame, rows: int) -> csr_array:
    """As `sparse`, in single precision, and as wide as its last cell needs."""
    return sparse(cells.cast({"value": pl.Float32}), (rows, cells.select(pl.max("column").fill_null(0)).item() + 1))


@dataclass(frozen=True)
class PairMatrix:
    """`X` has a row for each row of `rows` (`x, y, relation`) and a column for each of `columns`."""

    X: csr_array
    rows: pl.DataFrame
    columns: pl.DataFrame  # block, feature

    @classmethod
    def of(cls, cells: pl.DataFrame, rows: pl.DataFrame, columns: pl.DataFrame) -> "PairMatrix":
        """From cells of `row, column, value`."""
        return cls(sparse(cells.cast({"value": pl.Float64}), (len(rows), len(columns))), rows, columns)

    def with_columns(self, chosen: np.ndarray) -> "PairMatrix":
        """Just the columns that the mask picks."""
        return PairMatrix(self.X[:, chosen], self.rows, self.columns.filter(chosen))

    def with_blocks(self, blocks: Iterable[str]) -> "PairMatrix":
        return self.with_columns(self.columns["block"].is_in(list(blocks)).to_numpy())

    def commonest(self, count: int) -> "PairMatrix":
        """Just the columns that the most rows have."""
        frequencies = np.bincount(self.X.indices, minlength=self.X.shape[1])
        return self.with_columns(np.argsort(np.argsort(-frequencies, kind="stable")) < count)

    def thinned(self, count: int, seed: int = 0) -> "PairMatrix":
        """At most `count` cells of each row, drawn at random."""
        cells = self.X.tocoo()
        order = np.lexsort((np.random.default_rng(seed).random(cells.nnz), cells.row))
        kept = order[np.arange(cells.nnz) - self.X.indptr[cells.row] < count]
        thin = csr_array((cells.data[kept], (cells.row[kept], cells.col[kept])), shape=cells.shape)
        return PairMatrix(thin, self.rows, self.columns)

    def binary(self) -> "PairMatrix":
        return PairMatrix(self.X.sign(), self.rows, self.columns)

    @property
    def filled(self) -> np.ndarray:
        """Whether each row has any feature."""
        return np.diff(self.X.indptr) > 0

    @property
    def y(self) -> np.ndarray:
        """Each row's relation, or an empty string where it has none."""
        return self.rows["relation"].fill_null("").to_numpy().astype(str)

    @property
    def pairs(self) -> np.ndarray:
        """Each row's two words, shape (rows, 2): the `groups` of DelexicalizedSplit."""
        return self.rows.select("x", "y").to_numpy().astype(str)
