"""Answering multiple-choice analogy questions."""

import json
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import polars as pl
from scipy.sparse import csr_array
from sklearn.preprocessing import normalize

from relsim.errors import unknown
from relsim.evaluation.analogy_files import STEM
from relsim.learn.nearest import unit_rows
from relsim.learn.products import row_products
from relsim.learn.vectors import mutual_closeness
from relsim.papers.herger.matrix import matrix_of, pair_matrix
from relsim.papers.herger.request import requesting
from relsim.papers.herger.steps import REQUEST_NEEDS
from relsim.similarity.components import Components
from relsim.similarity.constants import SCORE_NEEDS, VECTORS, WORD_CLASSES
from relsim.similarity.spaces import Space
from relsim.terms.lookup import resolve_pairs
from relsim.warehouse.connection import Query, Warehouse

_NEEDS = {
    "thesis": ("background_total",),
    "default": ("background_total", "neighbours", *SCORE_NEEDS),
}
_NEIGHBOURS = 5
_CONTRAST_SCALE = 10  # Past a tenth, more contrast says no more.
# Fitted by training/analogy_weights.py, on questions made from WordNet.
WEIGHTS_FILE = Path(__file__).with_name("analogy_weights.json")


def steps_for(method: str) -> tuple[str, ...]:
    if method not in _NEEDS:
        raise unknown("method", method, _NEEDS)
    return (*REQUEST_NEEDS, *_NEEDS[method])


def evaluate_analogies(warehouse: Warehouse, pairs: pl.DataFrame, method: str) -> pl.DataFrame:
    """One row: `accuracy` over all questions, `coverage`, and the accuracy of those that were answered."""
    if method == "thesis":
        patterns = pair_matrix(warehouse, resolve_pairs(warehouse, pairs), ["pair_patterns"]).binary().X
        scores = pl.Series(patterns.multiply(patterns[_stem_rows(pairs)]).sum(axis=1))
    else:
        evidence = likenesses(warehouse, pairs)
        scores = evidence.select(
            pl.sum_horizontal(pl.col(name) * weight for name, weight in json.loads(WEIGHTS_FILE.read_bytes()).items())
        ).to_series()
    score = pl.col("score")
    is_best = score == score.max()
    # Choices that tie share the point, so that their order cannot matter. If all tie, there is no answer.
    questions = (
        pairs.with_columns(score=scores)
        .filter(pl.col("choice") != STEM)
        .group_by("question")
        .agg(answered=~is_best.all(), points=(is_best & pl.col("is_answer")).sum() / is_best.sum())
    )
    points = (pl.col("points") * pl.col("answered")).sum().round(9)
    return questions.select(
        accuracy=points / pl.len(),
        coverage=pl.mean("answered"),
        questions=pl.len(),
        answered=pl.sum("answered"),
        answered_accuracy=(points / pl.sum("answered")).fill_nan(None),
    )


def _stem_rows(pairs: pl.DataFrame) -> np.ndarray:
    return np.arange(len(pairs)) - pairs["choice"].to_numpy() + STEM


def likenesses(warehouse: Warehouse, pairs: pl.DataFrame) -> pl.DataFrame:
    """For each pair (c, d), several ways in which it is like its question's stem (a, b)."""
    words = _Words(warehouse, pl.concat([pairs.select(word=side, pos=f"{side}_pos") for side in "xy"]))
    stem = _stem_rows(pairs)
    c, d = np.split(np.arange(2 * len(pairs)), 2)
    a, b = c[stem], d[stem]

    def like_stem(rows: np.ndarray) -> np.ndarray:
        return (rows * rows[stem]).sum(axis=1)

    resolved = pl.DataFrame({"x_id": words.term_ids[c], "y_id": words.term_ids[d]})
    patterns = _pattern_profiles(warehouse, resolved)
    term_ids = words.term_ids.fill_null(0).to_numpy()
    contrast = np.tanh(_CONTRAST_SCALE * Components(warehouse, term_ids[c], term_ids[d]).values("contrast"))
    offsets, own_cosines = words.vectors[d] - words.vectors[c], words.cosines(c, d)
    left, right = words.closeness(a, c), words.closeness(b, d)
    return pl.DataFrame(
        {
            "patterns": np.sqrt(patterns.multiply(patterns[stem]).sum(axis=1)),
            "offset": like_stem(normalize(offsets)),
            "differing_dimensions": like_stem(normalize(np.abs(offsets))),
            "left": left,
            "right": right,
            "both": np.minimum(left, right),
            "crossed": words.closeness(a, d) + words.closeness(b, c),
            "crossed_cosines": words.cosines(a, d) + words.cosines(b, c),
            "equally_close": -np.abs(own_cosines - own_cosines[stem]),
            "equally_opposed": -np.abs(contrast - contrast[stem]),
            "opposed": contrast,
            "word_classes": like_stem(words.classes[c]) + like_stem(words.classes[d]),
            **{table: words.closeness(c, d, [table]) for table in VECTORS},
        }
    )


class _Words:
    """Words whose part of speech may be open. Each is a blend of the terms that it may mean."""

    def __init__(self, warehouse: Warehouse, words: pl.DataFrame) -> None:
        senses = warehouse.query("analogy_senses", words=words.unique())
        numbered = words.with_row_index("row")
        senses = numbered.join(senses, on=["word", "pos"], nulls_equal=True, maintain_order="left_right")
        likeliest = senses.unique("row", keep="first")
        self.term_ids = numbered.join(likeliest, on="row", how="left", maintain_order="left")["term_id"]

        def blend(rows: pl.DataFrame, columns: np.ndarray, values: np.ndarray) -> np.ndarray:
            shares = csr_array((rows["share"].to_numpy(), (rows["row"].to_numpy(), columns)), (len(words), len(values)))
            return (normalize(shares, "l1") if len(values) else shares) @ values

        tags = senses["term_pos"].to_numpy()[:, None] == np.array(list(WORD_CLASSES), object)
        self.classes = blend(senses, np.arange(len(senses)), tags)
        self._spaces = {}
        for table in VECTORS:
            space = Space.load(warehouse, table, senses["term_id"].to_numpy())
            rows = senses.filter(space.has_vector[senses["term_id"].to_numpy()])
            columns = space.rows[rows["term_id"].to_numpy()]
            self._spaces[table] = normalize(blend(rows, columns, space.vectors)), blend(rows, columns, space.quantiles)
        self.vectors = normalize(np.hstack([vectors for vectors, _ in self._spaces.values()]))

    def cosines(self, one: np.ndarray, other: np.ndarray) -> np.ndarray:
        return row_products(self.vectors, one, other)

    def closeness(self, one: np.ndarray, other: np.ndarray, tables: Sequence[str] = VECTORS) -> np.ndarray:
        return np.mean([mutual_closeness(*self._spaces[table], one, other) for table in tables], axis=0)


def _pattern_profiles(warehouse: Warehouse, pairs: pl.DataFrame) -> csr_array:
    """Each pair's frequent patterns at unit length, with those of its neighbours' pairs mixed in (Turney 2006)."""
    near = warehouse.query("backoff_pairs", pairs=pairs.drop_nulls().unique(), count=_NEIGHBOURS)
    stand_ins = near.select(x_id="near_x_id", y_id="near_y_id").unique(maintain_order=True)
    with requesting(warehouse, stand_ins, "pattern_cells"):
        profiles = unit_rows(matrix_of(warehouse, stand_ins, Query("profile_cells", cells="pattern_cells")).X)
    mixture = (
        pairs.with_row_index("row")
        .join(near, on=["x_id", "y_id"])
        .join(stand_ins.with_row_index("column"), left_on=["near_x_id", "near_y_id"], right_on=["x_id", "y_id"])
    )
    weights = 1 / (1 + mixture["rank"].sqrt().to_numpy())
    places = mixture["row"].to_numpy(), mixture["column"].to_numpy()
    return unit_rows(csr_array((weights, places), shape=(len(pairs), len(stand_ins))) @ profiles)
