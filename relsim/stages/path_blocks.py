"""The features of a pair that only make sense within one corpus: its paths, its neighbours' paths, and its vectors."""

import numpy as np
import polars as pl
from scipy.sparse import csr_array, diags_array, hstack

from relsim.learn.matrix import sparse
from relsim.learn.pair_tables import cells_at
from relsim.stages.evidence import PAIR, Evidence
from relsim.warehouse.build import aside
from relsim.warehouse.connection import Warehouse

_BOTH_SIDES = 6
# Each block has about unit length. These say how much each counts beside the others.
_X_WEIGHT, _MINOR_SPACE = 0.7, 0.5


def path_cells(
    warehouse: Warehouse, rows: str, vocabulary: pl.Series | None = None
) -> tuple[pl.DataFrame, csr_array, pl.Series]:
    """The query's rows of path_counts as `x_id, y_id, shape, n`, in both orders, and each shape's features by name."""
    with aside(warehouse, "path_features", path_counts=f"select * from ({rows}) where not denied"):
        shapes = """select *, (row_number() over (order by path, x_marks, y_marks) - 1)::integer as shape
            from (select distinct path, x_marks, y_marks from path_counts)"""
        if vocabulary is None:
            vocabulary = warehouse.frame("select distinct feature from path_features order by feature").to_series()
        with aside(warehouse, shapes=shapes, vocabulary=vocabulary.to_frame("feature").with_row_index("column")):
            count = warehouse.value("select count(*) from shapes")
            features = sparse(warehouse.query("shape_features"), (count, len(vocabulary)))
            cells = warehouse.frame(
                """select if(inverse, b_id, a_id) as x_id, if(inverse, a_id, b_id) as y_id, shape, n
                from path_counts join shapes using (path, x_marks, y_marks)"""
            )
    return cells, features, vocabulary


class PathBlocks:
    """`vocabulary` names the path features to keep. Each has a column for either order of the pair."""

    def __init__(self, warehouse: Warehouse, evidence: Evidence, vocabulary: pl.Series) -> None:
        self._evidence = evidence
        with aside(warehouse, around=pl.DataFrame({"term_id": evidence.around})), evidence.wanting(evidence.asked):
            rows = warehouse.query_text("paths_around")
            cells, self._features, _ = path_cells(warehouse, rows, vocabulary)
        x, y = (cells[side].to_numpy() for side in PAIR)
        # A pair's number leads to its row of shapes. The row 0 is empty, for the pairs that no path joins.
        self._numbers = csr_array((np.ones(len(x), np.int32), (x, y)), (evidence.size,) * 2)
        self._numbers.data = np.arange(1, self._numbers.nnz + 1, dtype=np.int32)
        places = cells_at(self._numbers, x, y), cells["shape"].to_numpy()
        shape = self._numbers.nnz + 1, self._features.shape[0]
        self._shapes = csr_array((np.log1p(cells["n"].to_numpy(), dtype=np.float32), places), shape)
        self._damping = (self._shapes.sum(axis=1).astype(np.float64) + 2) ** -0.25
        # A path that only an asked pair has must not tell about its words, or pairs would depend on each other.
        is_noun = np.zeros(evidence.size, bool)
        is_noun[warehouse.table("common_nouns").to_series().to_numpy()] = True
        self._is_noun = is_noun
        is_stored = is_noun[x] & is_noun[y]
        ones, size = np.ones(is_stored.sum(), np.float32), (evidence.size, shape[1])
        self._roles = [csr_array((ones, (end[is_stored], places[1][is_stored])), size) for end in (x, y)]

    def matrix(self, pairs: pl.DataFrame) -> tuple[csr_array, np.ndarray]:
        """The sparse blocks, and the dense ones."""
        x, y = (pairs[side].to_numpy() for side in PAIR)
        near = self._evidence.terms.neighbours
        weights = 1 / np.sqrt(np.arange(2, near.shape[1] + 2))
        some = weights[:_BOTH_SIDES]
        blocks = [
            _unit(self._paths(x[:, None], y[:, None], np.ones(1), is_own=True), 2),
            _unit(self._paths(near[x], y[:, None], weights), 1),
            _unit(self._paths(x[:, None], near[y], weights), 1),
            _unit(self._paths(near[x, :_BOTH_SIDES, None], near[y, None, :_BOTH_SIDES], np.outer(some, some)), 1),
            _X_WEIGHT * self._profiles(x),
            self._profiles(y),
        ]
        vectors = []
        for name, space in self._evidence.spaces.items():
            one, other = (space.vectors[space.rows[end]].astype(np.float64) for end in (x, y))
            product = one * other
            product /= np.linalg.norm(product, axis=1, keepdims=True) + 1e-9
            vectors += [_X_WEIGHT * one, other, _X_WEIGHT * product] if name == "dependency" else [_MINOR_SPACE * other]
        return hstack(blocks, format="csr"), np.hstack(vectors)

    def _paths(self, x: np.ndarray, y: np.ndarray, weights: np.ndarray, *, is_own: bool = False) -> csr_array:
        """For each pair, the weighted sum of the features of the pairs along the further axes."""
        orders = []
        for first, second in ((x, y), (y, x)):
            numbers = cells_at(self._numbers, first, second)
            if not is_own:
                numbers *= self._is_noun[first] & self._is_noun[second]
            numbers = numbers.reshape(len(numbers), weights.size)
            values = weights.ravel() * (1 if is_own else self._damping[numbers]) * (numbers > 0)
            starts = np.arange(0, numbers.size + 1, weights.size)
            mix = csr_array((values.ravel().astype(np.float32), numbers.ravel(), starts), (len(x), len(self._damping)))
            orders.append(mix @ self._shapes @ self._features)
        return hstack(orders, format="csr").sqrt()

    def _profiles(self, terms: np.ndarray) -> csr_array:
        distinct, places = np.unique(terms, return_inverse=True)
        counts = hstack([role[distinct] @ self._features for role in self._roles], format="csr")
        return _unit(counts.sqrt(), 5)[places]


def _unit(rows: csr_array, damping: float) -> csr_array:
    """Rows of nearly unit length. One with little in it stays shorter."""
    rows = rows.astype(np.float64)
    return csr_array(diags_array(1 / np.sqrt(rows.multiply(rows).sum(axis=1) + damping)) @ rows)
