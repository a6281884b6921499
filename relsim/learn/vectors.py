"""Dense vectors from a sparse matrix of associations."""

import numpy as np
from scipy.sparse import csr_array
from sklearn.preprocessing import normalize
from sklearn.utils.extmath import randomized_svd


def reduced_rows(matrix: csr_array, dimensions: int) -> np.ndarray:
    """Each row in the space of the leading singular vectors, at unit length.

    The square root of the singular values evens out the dimensions (Levy, Goldberg and Dagan 2015).
    """
    matrix = normalize(matrix.astype(np.float32))
    left, values, _ = randomized_svd(matrix, min(dimensions, *matrix.shape), n_iter=2, random_state=0)
    return normalize(left * np.sqrt(values))
