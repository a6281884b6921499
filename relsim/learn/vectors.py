"""Dense vectors from a sparse matrix of associations, and how close two of them are."""

import numpy as np
from scipy.sparse import csr_array
from threadpoolctl import threadpool_limits

from relsim.jit import jit
from relsim.learn.in_batches import in_batches
from relsim.learn.nearest import unit_rows
from relsim.learn.products import row_products, sparse_product

QUANTILES = 16
_ROWS_AT_ONCE = 500
_SPARE_DIMENSIONS = 10
_ROUNDS = 2


def reduced_rows(
    matrix: csr_array, dimensions: int, fitted_rows: int, threads: int = 1
) -> tuple[np.ndarray, np.ndarray]:
    """Each row in the space of the leading singular vectors, at unit length, and whether it was fitted.

    Only the `fitted_rows` fullest rows shape that space, or the many rare names would use up its dimensions.
    The square root of the singular values evens out the rest (Levy, Goldberg and Dagan 2015).
    """
    matrix = unit_rows(matrix)
    fullest = np.argsort(-np.diff(matrix.indptr), kind="stable")[:fitted_rows]
    with threadpool_limits(1, "blas"):
        axes = _scaled_axes(matrix[fullest], dimensions, threads)
    vectors = _product(matrix, axes, threads)
    vectors /= np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-30)
    return vectors, np.isin(np.arange(len(vectors)), fullest)


def _scaled_axes(matrix: csr_array, dimensions: int, threads: int) -> np.ndarray:
    """The right singular vectors, each over the root of its value, by the randomised method of Halko et al. (2011).

    Unlike scikit-learn's, it uses all cores and factorises only small matrices.
    """
    transposed = matrix.T.tocsr()
    size = min(dimensions + _SPARE_DIMENSIONS, matrix.shape[0])
    basis = np.random.default_rng(0).standard_normal((matrix.shape[0], size), np.float32)
    for _ in range(_ROUNDS):
        spanned = _product(matrix, _product(transposed, basis, threads), threads).astype(np.float64)
        values, directions = _leading(spanned.T @ spanned, size)
        basis = (spanned @ (directions / values)).astype(np.float32)
    projected = _product(transposed, basis, threads)
    values, directions = _leading((projected.T @ projected).astype(np.float64), dimensions, floor=1e-5)
    return projected @ (directions / values**1.5).astype(np.float32)


def _leading(products: np.ndarray, count: int, floor: float = 1e-11) -> tuple[np.ndarray, np.ndarray]:
    """From M'M, the greatest singular values of M that are no rounding error, and their vectors."""
    squares, directions = (each[..., ::-1][..., :count] for each in np.linalg.eigh(products))
    is_real = squares > floor * squares[0]
    return np.sqrt(squares[is_real]), directions[:, is_real]


def _product(matrix: csr_array, dense: np.ndarray, threads: int) -> np.ndarray:
    dense = np.ascontiguousarray(dense)

    def batch(rows: slice) -> np.ndarray:
        return sparse_product(matrix.indptr[rows.start : rows.stop + 1], matrix.indices, matrix.data, dense)

    return in_batches(batch, matrix.shape[0], _ROWS_AT_ONCE, threads)


def cosine_quantiles(vectors: np.ndarray, reference: np.ndarray, threads: int = 1) -> np.ndarray:
    """For each vector, its cosines with the reference's farthest and ever nearer rows, at even steps of log rank."""
    places = len(reference) - np.geomspace(len(reference), 1, QUANTILES).round().astype(int)

    def quantiles(rows: slice) -> np.ndarray:
        cosines = vectors[rows] @ reference.T
        cosines.sort(axis=1)
        return cosines[:, places]

    return in_batches(quantiles, len(vectors), _ROWS_AT_ONCE, threads)


def mutual_closeness(vectors: np.ndarray, quantiles: np.ndarray, one: np.ndarray, other: np.ndarray) -> np.ndarray:
    """The mean `closeness` of rows `one[i]` and `other[i]` to each other, or 0 if either vector is empty."""
    is_filled = np.count_nonzero(vectors, axis=1) > 0
    has_both = is_filled[one] & is_filled[other]
    ends = one[has_both], other[has_both]
    cosines, values = row_products(vectors, *ends), np.zeros(len(one))
    values[has_both] = sum(closeness(cosines, quantiles, rows) for rows in ends) / 2
    return values


@jit
def closeness(cosines: np.ndarray, quantiles: np.ndarray, rows: np.ndarray) -> np.ndarray:
    """Where each cosine stands among the quantiles of its row, from 0 for the farthest word to 1 for the nearest.

    Some words lie in crowded regions and others in empty ones, so ranks compare across words where cosines do not.
    """
    standing = np.zeros(len(cosines), np.float32)
    for i, row in enumerate(rows):
        for step in range(1, QUANTILES):
            low, high = quantiles[row, step - 1], quantiles[row, step]
            # The margin makes quantiles that differ only by rounding one quantile, with the cosine halfway.
            standing[i] += min(max((cosines[i] - low + 1e-3) / (high - low + 2e-3), 0), 1) / (QUANTILES - 1)
    return standing
