"""Training and testing the classifier on splits of a feature matrix. It learns from the matrix alone."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import polars as pl

from relsim.errors import RelsimError, unknown
from relsim.learn.classifier import RelationClassifier
from relsim.learn.matrix import PairMatrix
from relsim.learn.metrics import mean_scores, relation_scores
from relsim.learn.splits import DelexicalizedSplit, LexicalizedSplit
from relsim.stages.blocks import BLOCKS
from relsim.stages.training import UNRELATED, coefficient_rows

Split = tuple[np.ndarray, np.ndarray]
_SPLITTERS = {"delexicalized": DelexicalizedSplit, "lexicalized": LexicalizedSplit}
# The three evaluation sets of Herger 2014, Table 4.10.
SUBSETS = {"all": pl.lit(True), "related": pl.col("relation") != UNRELATED, "seen": pl.col("seen")}


@dataclass(frozen=True)
class Recipe:
    """How to learn. The defaults are the thesis's best."""

    blocks: tuple[str, ...] = tuple(BLOCKS)
    binary: bool = True
    multiclass: bool = True  # Otherwise each relation is accepted or not on its own.
    subset: str = "all"
    strength: float = 1.0

    def __post_init__(self) -> None:
        if self.subset not in SUBSETS:
            raise unknown("subset", self.subset, SUBSETS)


@dataclass(frozen=True)
class Trial:
    predictions: pl.DataFrame  # split, x, y, gold, relation, accepted, score, seen
    coefficients: pl.DataFrame  # split, relation, block, feature, weight

    def scores(self) -> pl.DataFrame:
        return mean_scores([relation_scores(rows) for rows in self.predictions.partition_by("split")])


def make_splits(matrix: PairMatrix, kind: str) -> list[Split]:
    if kind not in _SPLITTERS:
        raise unknown("split", kind, _SPLITTERS)
    try:
        return list(_SPLITTERS[kind]().split(matrix.X, matrix.y, groups=matrix.pairs))
    except ValueError as error:
        raise RelsimError(f"Too few pairs to split: {error}") from error


def run_trial(matrix: PairMatrix, splits: Sequence[Split], recipe: Recipe) -> Trial:
    matrix = matrix.with_blocks(recipe.blocks)
    matrix = matrix.binary() if recipe.binary else matrix
    included = matrix.rows.with_columns(included=SUBSETS[recipe.subset])["included"].to_numpy()
    results = [_train_and_test(matrix, train[included[train]], test[included[test]], recipe) for train, test in splits]
    predictions, coefficients = (
        pl.concat(frame.select(pl.lit(split).alias("split"), pl.all()) for split, frame in enumerate(frames))
        for frames in zip(*results, strict=True)
    )
    return Trial(predictions, coefficients)


def _train_and_test(
    matrix: PairMatrix, train: np.ndarray, test: np.ndarray, recipe: Recipe
) -> tuple[pl.DataFrame, pl.DataFrame]:
    relations, filled = matrix.y, matrix.filled
    # In the order of their words, so that the order of the file cannot matter.
    train = train[np.lexsort(matrix.pairs[train].T)]
    train = train[filled[train]]
    if len(set(relations[train])) < 2 or not len(test):
        raise RelsimError(
            f"Too few pairs to evaluate: {len(train)} training pair(s) have evidence in the corpus, and there are "
            f"{len(test)} to test. Training needs two relations. Add text or pairs."
        )
    # The L1 penalty leaves a weight at zero unless its column sums to more than 1 / C.
    sums = matrix.X[train].sum(axis=0)
    matrix = matrix.with_columns(sums * recipe.strength > 1 if (sums * recipe.strength > 1).any() else sums > 0)
    model = RelationClassifier(C=recipe.strength).fit(matrix.X[train], relations[train])

    margins = model.decision_function(matrix.X[test])
    is_best = np.arange(margins.shape[1]) == margins.argmax(axis=1, keepdims=True)
    is_accepted = is_best if recipe.multiclass else margins > 0
    # A pair with no evidence is never dropped. It is called unrelated, which is a miss if it has a relation.
    accepted = [
        model.classes_[row].tolist() if known else [UNRELATED]
        for row, known in zip(is_accepted, filled[test], strict=True)
    ]
    is_decided = filled[test] & is_accepted.any(axis=1)
    predictions = matrix.rows[test].select(
        "x",
        "y",
        gold="relation",
        relation=np.where(is_decided, model.predict(matrix.X[test]), UNRELATED),
        accepted=pl.Series(accepted, dtype=pl.List(pl.String)),
        score=model.predict_proba(matrix.X[test]).max(axis=1) * is_decided,
        seen="seen",
    )
    return predictions, coefficient_rows(model, matrix.columns).cast({"weight": pl.Float64})
