"""Feature matrices of pairs, and their files."""

from contextlib import ExitStack
from pathlib import Path

import numpy as np
import polars as pl
from scipy.sparse import save_npz

from relsim.errors import RelsimError
from relsim.learn.matrix import PairMatrix
from relsim.stages.asking import asking, matrix_of
from relsim.warehouse.build import aside
from relsim.warehouse.connection import Warehouse
from relsim.warehouse.export import written_whole

_SVMLIGHT_SUFFIXES = (".svmlight", ".svm", ".libsvm")


def pair_matrix(warehouse: Warehouse, pairs: pl.DataFrame, min_pairs: int = 1) -> PairMatrix:
    """The pattern counts of rows of `x, y, relation, x_id, y_id`."""
    with asking(warehouse, pairs), aside(warehouse, "pattern_cells"):
        return matrix_of(warehouse, pairs, "select * from pattern_cells", min_pairs)


def candidate_matrix(warehouse: Warehouse, min_pairs: int) -> PairMatrix:
    """`pair_features` as a matrix of LMI, with the user's label beside each pair that has one."""
    rows = warehouse.query("featured_pairs")
    cells = "select x_id, y_id, 'pair_patterns' as block, pattern as feature, lmi as value from pair_features"
    return matrix_of(warehouse, rows, cells, min_pairs)


def check_matrix_path(path: Path) -> None:
    if path.suffix.lower() not in (".npz", *_SVMLIGHT_SUFFIXES):
        raise RelsimError(f"Cannot tell the format of {path}. End the name with .npz or .svmlight.")


def write_matrix(matrix: PairMatrix, path: Path, database: Path) -> list[Path]:
    """Write the matrix, and beside it the labels of its rows and of its columns. Returns the three paths."""
    paths = [path, path.with_suffix(".rows.tsv"), path.with_suffix(".columns.tsv")]
    _, targets = np.unique(matrix.y, return_inverse=True)
    with ExitStack() as stack:
        cells, rows, columns = (stack.enter_context(written_whole(each, database)) for each in paths)
        if path.suffix.lower() == ".npz":
            save_npz(cells, matrix.X)
        elif min(matrix.X.shape):
            from sklearn.datasets import dump_svmlight_file

            dump_svmlight_file(matrix.X, targets, cells, zero_based=False)
        matrix.rows.select("x", "y", "relation", target=targets).write_csv(rows, separator="\t")
        matrix.columns.write_csv(columns, separator="\t")
    return paths
