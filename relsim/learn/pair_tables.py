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


def meeting_sums(left: csr_array, right: csr_array, rows: np.ndarray, others: np.ndarray) -> np.ndarray:
    """The product of row `rows[i]` of `left` and row `others[i]` of `right`. Their indices must be sorted."""
    arrays = [(m.indptr.astype(np.int64), m.indices.astype(np.int32), m.data.astype(np.float32)) for m in (left, right)]
    return _meeting_sums(arrays[0], arrays[1], np.array(rows, np.int32), np.array(others, np.int32))


@jit
def _meeting_sums(
    left: tuple[np.ndarray, ...], right: tuple[np.ndarray, ...], rows: np.ndarray, others: np.ndarray
) -> np.ndarray:
    sums = np.zeros(len(rows))
    for i in range(len(rows)):
        short, long, a, b = left, right, rows[i], others[i]
        if left[0][a + 1] - left[0][a] > right[0][b + 1] - right[0][b]:
            short, long, a, b = right, left, b, a
        at, end = long[0][b], long[0][b + 1]
        for cell in range(short[0][a], short[0][a + 1]):
            # Galloping, since a common word's row may be a thousand times the longer.
            step = 1
            while at < end and long[1][at] < short[1][cell]:
                if at + step < end and long[1][at + step] < short[1][cell]:
                    at, step = at + step, 2 * step
                else:
                    at, step = at + 1, 1
            if at < end and long[1][at] == short[1][cell]:
                sums[i] += np.float64(short[2][cell]) * long[2][at]
    return sums
