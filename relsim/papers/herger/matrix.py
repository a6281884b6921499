"""Feature matrices of pairs, and their files."""

from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path

import numpy as np
import polars as pl
from scipy.sparse import save_npz

from relsim.atomic import written_whole
from relsim.errors import RelsimError
from relsim.learn.matrix import PairMatrix
from relsim.papers.herger.blocks import BLOCKS, cell_models
from relsim.papers.herger.request import requesting
from relsim.progress import Progress
from relsim.relations.constants import PAIR
from relsim.terms.lookup import resolve_pairs
from relsim.warehouse.connection import Query, Warehouse

_CELLS = pl.Schema({**dict.fromkeys(PAIR, pl.Int32), "block": pl.String, "feature": pl.String, "value": pl.Float64})
_SVMLIGHT_SUFFIXES = (".svmlight", ".svm", ".libsvm")


def pair_matrix(
    warehouse: Warehouse, pairs: pl.DataFrame, blocks: Sequence[str], min_pairs: int = 1, *, afresh: bool = False
) -> PairMatrix:
    """These blocks, with continuous values, for rows of `x, y, relation, x_id, y_id`.

    The matrix's rows gain `seen`: whether the pair has a subtree pattern.
    """
    models = cell_models(blocks)
    tables = {model: model if model in models else _CELLS.to_frame() for model in BLOCKS.values()}
    cells = Query("block_cells", blocks=pl.DataFrame({"block": blocks}), **tables)
    with requesting(warehouse, pairs, *models, afresh=afresh) as request:
        return matrix_of(warehouse, request.with_seen(pairs), cells, min_pairs)


def exported_matrix(
    warehouse: Warehouse, pairs: pl.DataFrame | None, blocks: Sequence[str], min_pairs: int, progress: Progress
) -> PairMatrix:
    if pairs is None:
        matrix = _candidate_matrix(warehouse, blocks, min_pairs)
    else:
        matrix = pair_matrix(warehouse, resolve_pairs(warehouse, pairs), blocks, min_pairs)
    if not matrix.X.nnz:
        progress.note("The matrix is empty: no pair has a feature. Name other pairs, or add text.")
    return matrix


def _candidate_matrix(warehouse: Warehouse, blocks: Sequence[str], min_pairs: int) -> PairMatrix:
    """The pairs of `pair_features`, with the user's label beside each that has one."""
    rows = warehouse.query("featured_pairs")
    if list(blocks) != ["pair_patterns"]:
        return pair_matrix(warehouse, rows, blocks, min_pairs)
    return matrix_of(warehouse, rows, Query("featured_cells"), min_pairs)


def matrix_paths(path: Path) -> list[Path]:
    """Those of the matrix, and of the labels of its rows and of its columns."""
    if path.suffix.lower() not in (".npz", *_SVMLIGHT_SUFFIXES):
        raise RelsimError(f"Cannot tell the format of {path}. End the name with .npz or .svmlight.")
    return [path, path.with_suffix(".rows.tsv"), path.with_suffix(".columns.tsv")]


def write_matrix(matrix: PairMatrix, path: Path, database: Path) -> list[Path]:
    """Write the matrix, and beside it the labels of its rows and of its columns. Returns the three paths."""
    paths = matrix_paths(path)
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


def matrix_of(
    warehouse: Warehouse, rows: pl.DataFrame, cells: Query, min_pairs: int = 1, columns: pl.DataFrame | None = None
) -> PairMatrix:
    """The cells of the query `cells` for rows of `x_id, y_id`, in `columns` or in those that `min_pairs` pairs have."""
    with warehouse.kept(cells) as kept:
        if columns is None:
            columns = warehouse.query("matrix_columns", cells=kept, min_pairs=min_pairs)
        numbered = {"rows": rows.select(PAIR).with_row_index("row"), "columns": columns.with_row_index("column")}
        return PairMatrix.of(warehouse.query("matrix_cells", cells=kept, **numbered), rows, columns)
