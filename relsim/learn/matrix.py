"""A sparse matrix with named rows and columns."""

from dataclasses import dataclass

import numpy as np
import polars as pl
from scipy.sparse import csr_array


@dataclass(frozen=True)
class PairMatrix:
    """`X` has a row for each row of `rows` (`x, y, relation`) and a column for each of `columns`."""

    X: csr_array
    rows: pl.DataFrame
    columns: pl.DataFrame  # block, feature

    @classmethod
    def of(cls, cells: pl.DataFrame, rows: pl.DataFrame, columns: pl.DataFrame) -> "PairMatrix":
        """From cells of `row, column, value`."""
        # 32-bit indices, because liblinear takes no others.
        indices = tuple(cells[axis].cast(pl.Int32).to_numpy() for axis in ("row", "column"))
        matrix = csr_array((cells["value"].cast(pl.Float64).to_numpy(), indices), shape=(len(rows), len(columns)))
        matrix.sort_indices()
        return cls(matrix, rows, columns)

    @property
    def y(self) -> np.ndarray:
        """Each row's relation, or an empty string where it has none."""
        return self.rows["relation"].fill_null("").to_numpy().astype(str)

    @property
    def pairs(self) -> np.ndarray:
        """Each row's two words, shape (rows, 2): the `groups` of DelexicalizedSplit."""
        return self.rows.select("x", "y").to_numpy().astype(str)
