"""Answering multiple-choice analogy questions."""

import numpy as np
import polars as pl
from scipy.sparse import csr_array
from sklearn.preprocessing import normalize

from relsim.errors import unknown
from relsim.learn.nearest import unit_rows
from relsim.stages.asking import NEEDS, asking_for, matrix_of, resolve_pairs
from relsim.stages.fusion_weights import DEFAULT_PARTS, MEASURES
from relsim.stages.matrices import pair_matrix
from relsim.stages.parts import Parts
from relsim.text.analogy_files import STEM
from relsim.warehouse.build import aside
from relsim.warehouse.connection import Warehouse

_NEEDS = {
    "thesis": ("background_total",),
    "default": ("background_total", "neighbours", *MEASURES["default"]),
}
_BONDS = (*DEFAULT_PARTS, "association", "coordination")  # How the two words of one pair belong together.
_NEIGHBOURS = 8
_PARTS_OF_SPEECH = ["NOUN", "PROPN", "VERB", "ADJ", "ADV"]
# Fitted by benchmarks/analogy_weights.py, on questions made from WordNet.
WEIGHTS = {'patterns': -0.05, 'offset': 1.5, 'left': 1.85, 'right': 2.16, 'both': 1.17, 'generality': 0.04, 'word_classes': 0.39, 'closeness': 0.69, 'like_dependency_vectors': 0.21, 'like_window_vectors': -0.24, 'like_coordination_vectors': -0.67, 'like_contrast': 4.81, 'like_association': -0.65, 'like_coordination': 0.99, 'dependency_vectors': -0.59, 'window_vectors': 1.94, 'coordination_vectors': -0.5, 'contrast': 4.66, 'association': -0.41, 'coordination': 0.41}


def steps_for(method: str) -> tuple[str, ...]:
    if method not in _NEEDS:
        raise unknown("method", method, _NEEDS)
    return (*NEEDS, *_NEEDS[method])


def evaluate_analogies(warehouse: Warehouse, pairs: pl.DataFrame, method: str) -> pl.DataFrame:
    """One row: `accuracy` over all questions, `coverage`, and the accuracy of those that were answered."""
    if method == "thesis":
        patterns = pair_matrix(warehouse, resolve_pairs(warehouse, pairs), ["pair_patterns"]).binary().X
        scores = pl.Series(patterns.multiply(patterns[_stem_rows(pairs)]).sum(axis=1))
    else:
        evidence = likenesses(warehouse, pairs)
        scores = evidence.select(
            pl.sum_horizontal(pl.col(name) * weight for name, weight in WEIGHTS.items())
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
    """For each pair, several ways in which it is like its question's stem."""
    words = pl.concat([pairs.select(word=side, pos=f"{side}_pos") for side in "xy"])
    term_ids, vectors, classes, frequencies = _describe(warehouse, words)
    (x, y), (x_class, y_class) = np.split(vectors, 2), np.split(classes, 2)
    stem = _stem_rows(pairs)

    def like_stem(rows: np.ndarray) -> np.ndarray:
        return (rows * rows[stem]).sum(axis=1)

    def near_stem(values: np.ndarray) -> np.ndarray:
        return -np.abs(values - values[stem])

    resolved = pl.DataFrame({"x_id": term_ids[: len(pairs)], "y_id": term_ids[len(pairs) :]})
    patterns = _pattern_profiles(warehouse, resolved)
    ids = [resolved[side].fill_null(0).to_numpy() for side in ("x_id", "y_id")]
    bonds = Parts(warehouse, ids[0], ids[1]).frame(_BONDS)
    left, right = like_stem(x), like_stem(y)
    return pl.DataFrame(
        {
            "patterns": np.sqrt(patterns.multiply(patterns[stem]).sum(axis=1)),
            "offset": like_stem(normalize(y - x)),
            "left": left,
            "right": right,
            "both": np.minimum(left, right),
            "generality": near_stem(np.subtract(*np.split(frequencies, 2))),
            "word_classes": like_stem(x_class) + like_stem(y_class),
            "closeness": near_stem((x * y).sum(axis=1)),
            **{f"like_{name}": near_stem(bonds[name].to_numpy()) for name in _BONDS},
            **bonds.to_dict(),
        }
    )


def _describe(warehouse: Warehouse, words: pl.DataFrame) -> tuple[pl.Series, np.ndarray, np.ndarray, np.ndarray]:
    """Each word's likeliest term, and its vector, parts of speech and log frequency over all its terms."""
    with aside(warehouse, named_words=words.unique()):
        senses = warehouse.query("analogy_senses")
    senses = words.with_row_index("row").join(senses, on=["word", "pos"], nulls_equal=True, maintain_order="left_right")

    def blend(rows: pl.DataFrame, values: np.ndarray) -> np.ndarray:
        cells = rows["share"].to_numpy(), (rows["row"].to_numpy(), np.arange(len(rows)))
        return csr_array(cells, shape=(len(words), len(rows))) @ values

    def vectors_in(space: str) -> np.ndarray:
        rows = senses.drop_nulls(space)
        return normalize(blend(rows, np.vstack(list(rows[space].to_numpy())) if len(rows) else np.zeros((0, 1))))

    vectors = np.hstack([vectors_in("dependency"), vectors_in("window")])
    classes = blend(senses, senses["term_pos"].to_numpy()[:, None] == np.array(_PARTS_OF_SPEECH, object))
    likeliest = senses.unique("row", keep="first").select("row", "term_id")
    term_ids = words.with_row_index("row").join(likeliest, on="row", how="left", maintain_order="left")["term_id"]
    return term_ids, normalize(vectors), classes, np.log1p(blend(senses, senses["n"].to_numpy()))


def _pattern_profiles(warehouse: Warehouse, pairs: pl.DataFrame) -> csr_array:
    """Each pair's frequent patterns at unit length, with those of its neighbours' pairs mixed in (Turney 2006)."""
    with aside(warehouse, asked_pairs=pairs.drop_nulls().unique()):
        near = warehouse.query("backoff_pairs", count=_NEIGHBOURS)
    stand_ins = near.select(x_id="near_x_id", y_id="near_y_id").unique(maintain_order=True)
    cells = """select x_id, y_id, block, feature, ln(1 + n) * -ln(share) as value from pattern_cells
        where replace(feature, ' ^-1', '') in (select pattern from background_patterns)"""
    with asking_for(warehouse, stand_ins, "pattern_cells"):
        profiles = unit_rows(matrix_of(warehouse, stand_ins, cells).X)
    mixture = (
        pairs.with_row_index("row")
        .join(near, on=["x_id", "y_id"])
        .join(stand_ins.with_row_index("column"), left_on=["near_x_id", "near_y_id"], right_on=["x_id", "y_id"])
    )
    weights = 1 / (1 + mixture["rank"].sqrt().to_numpy())
    places = mixture["row"].to_numpy(), mixture["column"].to_numpy()
    return unit_rows(csr_array((weights, places), shape=(len(pairs), len(stand_ins))) @ profiles)
