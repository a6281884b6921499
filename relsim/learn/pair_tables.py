"""Looking up many pairs in a sparse term-by-term matrix."""

import numpy as np
from scipy.sparse import csr_array

from relsim.jit import jit


def cells_at(matrix: csr_array, rows: np.ndarray, columns: np.ndarray) -> np.ndarray:
    """The cell for each row and column, which broadcast. The matrix's indices must be sorted."""
    rows, columns = (np.array(each, np.int32) for each in np.broadcast_arrays(rows, columns))
    places = _places(matrix.indptr.astype(np.int64), matrix.indices.astype(np.int32), rows.ravel(), columns.ravel())
    return np.append(matrix.data, matrix.dtype.type(0))[places].reshape(rows.shape)


@jit
def _places(starts: np.ndarray, indices: np.ndarray, rows: np.ndarray, columns: np.ndarray) -> np.ndarray:
    places = np.full(len(rows), -1, np.int32)
    for i in range(len(rows)):
        low, high = starts[rows[i]], starts[rows[i] + 1]
        end = high
        while low < high:
            middle = (low + high) >> 1
            if indices[middle] < columns[i]:
                low = middle + 1
            else:
                high = middle
        if low < end and indices[low] == columns[i]:
            places[i] = low
    return places
