"""Products of chosen pairs of rows."""

import numpy as np
from scipy.sparse import csr_array

from relsim.jit import jit
from relsim.learn.in_blocks import in_blocks

_ROWS_AT_ONCE = 256


def row_products(
    matrix: csr_array | np.ndarray, left: np.ndarray, right: np.ndarray, others: np.ndarray | None = None
) -> np.ndarray:
    """The product of row `left[i]` and row `right[i]`, for each i. It is quickest where `left` comes in runs.

    The right rows of a dense matrix may be those of `others`.
    """
    left, right = (np.array(rows, np.int64) for rows in (left, right))
    if isinstance(matrix, np.ndarray):
        return _dense_products(matrix, matrix if others is None else others, left, right)
    return _sparse_products(matrix.indptr, matrix.indices, matrix.data, matrix.shape[1], left, right)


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
    starts: np.ndarray, columns: np.ndarray, values: np.ndarray, width: int, left: np.ndarray, right: np.ndarray
) -> np.ndarray:
    products = np.empty(len(left), np.float32)
    spread = np.zeros(width, np.float32)
    for i in range(len(left)):
        if i == 0 or left[i] != left[i - 1]:
            for cell in range(starts[left[i - 1]], starts[left[i - 1] + 1]):
                spread[columns[cell]] = 0
            for cell in range(starts[left[i]], starts[left[i] + 1]):
                spread[columns[cell]] = values[cell]
        total = np.float32(0)
        for cell in range(starts[right[i]], starts[right[i] + 1]):
            total += spread[columns[cell]] * values[cell]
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

    return in_blocks(nearest, len(vectors), _ROWS_AT_ONCE, threads)
