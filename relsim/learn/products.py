"""Products of chosen pairs of rows."""

import numpy as np
from scipy.sparse import csr_array

from relsim.jit import jit


def row_products(matrix: csr_array | np.ndarray, left: np.ndarray, right: np.ndarray) -> np.ndarray:
    """The product of row `left[i]` and row `right[i]`, for each i. It is quickest where `left` comes in runs."""
    left, right = (np.array(rows, np.int64) for rows in (left, right))
    if isinstance(matrix, np.ndarray):
        return _dense_products(matrix, left, right)
    return _sparse_products(matrix.indptr, matrix.indices, matrix.data, matrix.shape[1], left, right)


@jit
def _dense_products(matrix: np.ndarray, left: np.ndarray, right: np.ndarray) -> np.ndarray:
    products = np.empty(len(left), np.float32)
    for i in range(len(left)):
        one, other, total = matrix[left[i]], matrix[right[i]], np.float32(0)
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


def nearest_vectors(vectors: np.ndarray, count: int, rows_at_once: int = 512) -> np.ndarray:
    """For each row, the `count` rows with which it has the greatest product, itself among them, in no order."""
    count = min(count, len(vectors))
    blocks = (vectors[start : start + rows_at_once] @ vectors.T for start in range(0, len(vectors), rows_at_once))
    return np.concatenate([np.argpartition(block, -count, axis=1)[:, -count:].copy() for block in blocks])
