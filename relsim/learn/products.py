"""Products of chosen pairs of rows."""

from typing import TypeVar

import numpy as np
from scipy.sparse import csr_array

from relsim.jit import jit
from relsim.learn.in_batches import in_batches

Matrix = TypeVar("Matrix", csr_array, np.ndarray)
_ROWS_AT_ONCE = 256


def row_products(matrix: Matrix, left: np.ndarray, right: np.ndarray, others: Matrix | None = None) -> np.ndarray:
    """The dot product of row `left[i]` of `matrix` and row `right[i]` of `others`, or of itself, for each i."""
    left, right = (np.array(rows, np.int64) for rows in (left, right))
    others = matrix if others is None else others
    if isinstance(matrix, np.ndarray):
        return _dense_products(matrix, others, left, right)
    # A common word's row may be a thousand times the longer, so it is spread out once, and the shorter is walked.
    is_longer = np.diff(matrix.indptr)[left] >= np.diff(others.indptr)[right]
    sides, products = [(_arrays(matrix), left), (_arrays(others), right)], np.empty(len(left))
    for chosen, ((long, long_rows), (short, short_rows)) in ((is_longer, sides), (~is_longer, sides[::-1])):
        at = np.flatnonzero(chosen)[np.argsort(long_rows[chosen])]
        products[at] = _sparse_products(long, short, matrix.shape[1], long_rows[at], short_rows[at])
    return products


def _arrays(matrix: csr_array) -> tuple[np.ndarray, ...]:
    """In one set of types, so that the loop is compiled once."""
    return (
        np.asarray(matrix.indptr, np.int64),
        np.asarray(matrix.indices, np.int32),
        np.asarray(matrix.data, np.float32),
    )


@jit
def _dense_products(matrix: np.ndarray, others: np.ndarray, left: np.ndarray, right: np.ndarray) -> np.ndarray:
    products = np.empty(len(left), np.float32)
    for i in range(len(left)):
        one, other, total = matrix[left[i]], others[right[i]], np.float32(0)
        for column in range(len(one)):
            total += one[column] * other[column]
        products[i] = total
    return products


@jit
def _sparse_products(
    long: tuple[np.ndarray, ...], short: tuple[np.ndarray, ...], width: int, left: np.ndarray, right: np.ndarray
) -> np.ndarray:
    starts, columns, values = long
    short_starts, short_columns, short_values = short
    products, spread = np.zeros(len(left)), np.zeros(width, np.float32)
    for i in range(len(left)):
        if i == 0 or left[i] != left[i - 1]:
            for cell in range(starts[left[i - 1]], starts[left[i - 1] + 1]):
                spread[columns[cell]] = 0
            for cell in range(starts[left[i]], starts[left[i] + 1]):
                spread[columns[cell]] = values[cell]
        total = 0.0
        for cell in range(short_starts[right[i]], short_starts[right[i] + 1]):
            total += np.float64(spread[short_columns[cell]]) * short_values[cell]
        products[i] = total
    return products


@jit
def sparse_product(starts: np.ndarray, columns: np.ndarray, values: np.ndarray, dense: np.ndarray) -> np.ndarray:
    """A CSR matrix times a dense one. scipy's own is not compiled for the processor's vector instructions."""
    out = np.zeros((len(starts) - 1, dense.shape[1]), np.float32)
    for row in range(len(out)):
        total = out[row]
        for cell in range(starts[row], starts[row + 1]):
            value, other = np.float32(values[cell]), dense[columns[cell]]
            for i in range(len(total)):
                total[i] += value * other[i]
    return out


def nearest_vectors(vectors: np.ndarray, count: int, threads: int = 1) -> np.ndarray:
    """For each row, the `count` rows with which it has the greatest product, itself among them, in no order."""
    count = min(count, len(vectors))

    def nearest(rows: slice) -> np.ndarray:
        return np.argpartition(vectors[rows] @ vectors.T, -count, axis=1)[:, -count:].astype(np.int32)

    return in_batches(nearest, len(vectors), _ROWS_AT_ONCE, threads)
