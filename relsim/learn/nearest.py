"""The nearest rows of a sparse matrix, without ever holding all their products."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import polars as pl
from scipy.sparse import csr_array

from relsim.jit import jit

_ROWS_PER_TASK = 2000
_TASKS_PER_BATCH = 16


def unit_rows(matrix: csr_array) -> csr_array:
    lengths = np.sqrt(matrix.multiply(matrix).sum(axis=1))
    scaled = csr_array(matrix, dtype=np.float32, copy=True)
    scaled.data /= np.repeat(lengths, np.diff(scaled.indptr))
    return scaled


def strongest_in_columns(matrix: csr_array, count: int) -> csr_array:
    """Each column's `count` greatest cells. A column that every row has would make the search quadratic."""
    by_column = matrix.tocsc()
    for column in np.flatnonzero(np.diff(by_column.indptr) > count):
        cells = by_column.data[by_column.indptr[column] : by_column.indptr[column + 1]]
        cells[np.argsort(-cells, kind="stable")[count:]] = 0
    by_column.eliminate_zeros()
    return by_column.tocsr()


def nearest_rows(matrix: csr_array, count: int, threads: int, rows: np.ndarray | None = None) -> Iterator[pl.DataFrame]:
    """Batches of `row, other, score, rank`: the `count` other rows with which each row has the greatest product.

    The cells must be positive. Ties go to the earlier row.
    """
    by_column = matrix.tocsc()
    arrays = (matrix.indptr, matrix.indices, matrix.data), (by_column.indptr, by_column.indices, by_column.data)
    rows = np.arange(matrix.shape[0]) if rows is None else rows

    def search(some: np.ndarray) -> pl.DataFrame:
        others, scores = _nearest(*arrays, some, count)
        places = np.nonzero(others >= 0)
        ranks = places[1].astype(np.int32) + 1
        return pl.DataFrame({"row": some[places[0]], "other": others[places], "score": scores[places], "rank": ranks})

    tasks = np.array_split(rows, len(rows) // _ROWS_PER_TASK + 1)
    with ThreadPoolExecutor(threads) as pool:
        for first in range(0, len(tasks), _TASKS_PER_BATCH):
            yield pl.concat(pool.map(search, tasks[first : first + _TASKS_PER_BATCH]))


def neighbour_graph(matrix: csr_array, count: int, threads: int) -> csr_array:
    """`nearest_rows` as a square matrix of edge weights."""
    edges = pl.concat(nearest_rows(matrix, count, threads))
    ends = edges["row"].to_numpy(), edges["other"].to_numpy()
    return csr_array((edges["score"].to_numpy(), ends), shape=(matrix.shape[0],) * 2)


@jit
def _nearest(
    by_row: tuple[np.ndarray, ...], by_column: tuple[np.ndarray, ...], rows: np.ndarray, count: int
) -> tuple[np.ndarray, np.ndarray]:
    row_starts, columns, row_values = by_row
    column_starts, members, column_values = by_column
    others = np.full((len(rows), count), -1, np.int32)
    scores = np.zeros((len(rows), count), np.float32)
    products = np.zeros(len(row_starts) - 1, np.float32)
    touched = np.empty(len(products) + 1, np.int32)
    for at, row in enumerate(rows):
        met = 0
        for cell in range(row_starts[row], row_starts[row + 1]):
            for entry in range(column_starts[columns[cell]], column_starts[columns[cell] + 1]):
                other = members[entry]
                touched[met] = other
                met += products[other] == 0
                products[other] += row_values[cell] * column_values[entry]
        for other in touched[:met]:
            score, products[other] = products[other], 0
            place = count
            while (
                other != row
                and place > 0
                and (
                    score > scores[at, place - 1] or (score == scores[at, place - 1] and other < others[at, place - 1])
                )
            ):
                place -= 1
                if place + 1 < count:
                    scores[at, place + 1], others[at, place + 1] = scores[at, place], others[at, place]
            if place < count:
                scores[at, place], others[at, place] = score, other
    return others, scores
