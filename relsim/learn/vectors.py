"""Dense vectors from a sparse matrix of associations, and how close two of them are."""

import numpy as np
from scipy.sparse import csr_array

from relsim.jit import jit
from relsim.learn.products import row_products

LEVELS = 16
_ROWS_AT_ONCE = 1000


def reduced_rows(matrix: csr_array, dimensions: int, fitted_rows: int) -> tuple[np.ndarray, np.ndarray]:
    """Each row in the space of the leading singular vectors, at unit length, and its `cosine_levels`.

    Only the `fitted_rows` fullest rows shape that space, or the many rare names would use up its dimensions.
    The square root of the singular values evens out the rest (Levy, Goldberg and Dagan 2015).
    """
    from sklearn.preprocessing import normalize
    from sklearn.utils.extmath import randomized_svd

    matrix = normalize(matrix.astype(np.float32))
    fullest = np.argsort(-np.diff(matrix.indptr), kind="stable")[:fitted_rows]
    dimensions = min(dimensions, len(fullest), matrix.shape[1])
    _, values, axes = randomized_svd(matrix[fullest], dimensions, n_iter=2, random_state=0)
    is_real = values > 1e-4 * values[0]
    vectors = normalize(matrix @ (axes[is_real].T / np.sqrt(values[is_real])))
    return vectors, cosine_levels(vectors, vectors[fullest])


def cosine_levels(vectors: np.ndarray, reference: np.ndarray) -> np.ndarray:
    """For each vector, its cosines with the reference's farthest and ever nearer rows, at even steps of log rank."""
    places = len(reference) - np.geomspace(len(reference), 1, LEVELS).round().astype(int)
    blocks = (vectors[start : start + _ROWS_AT_ONCE] @ reference.T for start in range(0, len(vectors), _ROWS_AT_ONCE))
    return np.concatenate([np.sort(block, axis=1)[:, places] for block in blocks])


def mutual_closeness(vectors: np.ndarray, levels: np.ndarray, one: np.ndarray, other: np.ndarray) -> np.ndarray:
    """The mean `closeness` of rows `one[i]` and `other[i]` to each other, or 0 if either vector is empty."""
    is_filled = np.count_nonzero(vectors, axis=1) > 0
    has_both = is_filled[one] & is_filled[other]
    ends = one[has_both], other[has_both]
    cosines, values = row_products(vectors, *ends), np.zeros(len(one))
    values[has_both] = sum(closeness(cosines, levels, rows) for rows in ends) / 2
    return values


@jit
def closeness(cosines: np.ndarray, levels: np.ndarray, rows: np.ndarray) -> np.ndarray:
    """Where each cosine stands among the levels of its row, from 0 for the farthest word to 1 for the nearest.

    Some words lie in crowded regions and others in empty ones, so ranks compare across words where cosines do not.
    """
    standing = np.zeros(len(cosines), np.float32)
    for i, row in enumerate(rows):
        for step in range(1, LEVELS):
            low, high = levels[row, step - 1], levels[row, step]
            # The margin makes levels that differ only by rounding one level, with the cosine halfway.
            standing[i] += min(max((cosines[i] - low + 1e-3) / (high - low + 2e-3), 0), 1) / (LEVELS - 1)
    return standing
