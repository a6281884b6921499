"""Training and testing the classifier on splits of a feature matrix. It learns from the matrix alone."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import polars as pl
from scipy.sparse import diags_array

from relsim.errors import RelsimError, unknown
from relsim.learn.classifier import RelationClassifier
from relsim.learn.matrix import PairMatrix
from relsim.learn.trials import Split, Trial
from relsim.papers.herger.blocks import BLOCKS, PAIR_BLOCKS
from relsim.relation_types import UNRELATED
from relsim.warehouse.connection import Warehouse

# The three evaluation sets of Herger 2014, Table 4.10.
SUBSETS = {"all": pl.lit(True), "related": pl.col("relation") != UNRELATED, "seen": pl.col("seen")}


@dataclass(frozen=True)
class Recipe:
    """How to learn."""

    blocks: tuple[str, ...] = tuple(BLOCKS)
    binary: bool = True
    multiclass: bool = True  # Otherwise each relation is accepted or not on its own.
    subset: str = "all"
    penalty: str = "l2"
    strength: float = 1.0

    def __post_init__(self) -> None:
        if self.subset not in SUBSETS:
            raise unknown("subset", self.subset, SUBSETS)
        if self.penalty not in ("l1", "l2"):
            raise unknown("penalty", self.penalty, ("l1", "l2"))

    @classmethod
    def chosen(cls, method: str | None, **options: Any) -> "Recipe | None":
        """The recipe of the options that are not None. Without any, and unless it is asked for, there is none."""
        options = {name: value for name, value in options.items() if value is not None}
        if method not in (None, "default", "thesis"):
            raise unknown("method", method or "", ["default", "thesis"])
        if method == "default" and options:
            raise RelsimError(f"Only the method thesis takes {' and '.join(options)}.")
        return cls(**options) if options or method == "thesis" else None

    def classifier(self) -> RelationClassifier:
        """With l1, exactly the thesis's. Its few weights serve less well on a corpus a tenth the size."""
        if self.penalty == "l1":
            return RelationClassifier(C=self.strength)
        return RelationClassifier(C=self.strength / 20, l1_ratio=0, class_weight="balanced")


def run_trial(matrix: PairMatrix, splits: Sequence[Split], recipe: Recipe) -> Trial:
    matrix = matrix.with_blocks(recipe.blocks)
    matrix = matrix.binary() if recipe.binary else matrix
    included = matrix.rows.with_columns(included=SUBSETS[recipe.subset])["included"].to_numpy()
    return Trial.of(
        [_run_split(matrix, train[included[train]], test[included[test]], recipe) for train, test in splits]
    )


def _run_split(matrix: PairMatrix, train: np.ndarray, test: np.ndarray, recipe: Recipe) -> tuple[pl.DataFrame, ...]:
    """Pairs with a pattern are classified as in the thesis. The others have their own weights, over the word blocks."""
    # In the order of their words, so that the order of the file cannot matter.
    train = train[np.lexsort(matrix.pairs[train].T)]
    seen = matrix.rows["seen"].to_numpy()
    words_only = matrix.with_blocks(set(recipe.blocks) - set(PAIR_BLOCKS))
    fits = {
        True: _fit(matrix, train[seen[train]], test[seen[test]], recipe),
        False: _fit(words_only, train, test[~seen[test]], recipe),
    }
    learned = {has_pattern: fit for has_pattern, fit in fits.items() if fit}
    if not learned or not len(test):
        raise RelsimError(
            f"Too few pairs to evaluate: {seen[train].sum()} of {len(train)} training pair(s) have a pattern in the "
            f"corpus, and there are {len(test)} to test. Training needs two relations. Add text or pairs."
        )
    predictions = pl.concat(predictions for predictions, _ in learned.values())
    rows = matrix.rows[test].select("x", "y", "seen", gold="relation", row=test)
    # A pair with no evidence is never dropped. It is called unrelated, which is a miss if it has a relation.
    predictions = rows.join(predictions, on="row", how="left", maintain_order="left").with_columns(
        pl.col("relation").fill_null(UNRELATED), pl.col("accepted").fill_null([UNRELATED]), pl.col("score").fill_null(0)
    )
    weights = pl.concat(weights.with_columns(seen=has_pattern) for has_pattern, (_, weights) in learned.items())
    return predictions.drop("row"), weights


def _fit(
    matrix: PairMatrix, train: np.ndarray, test: np.ndarray, recipe: Recipe
) -> tuple[pl.DataFrame, pl.DataFrame] | None:
    """The predictions on the test rows that have a feature, and the weights. None if there is nothing to learn from."""
    train, test = train[matrix.filled[train]], test[matrix.filled[test]]
    relations = matrix.y[train]
    if len(set(relations)) < 2:
        return None
    # A feature that only one training pair has could only be learned by rote.
    pairs_with = np.bincount(matrix.X[train].indices, minlength=matrix.X.shape[1])
    matrix = matrix.with_columns(pairs_with >= min(2, pairs_with.max()))
    # An L2 penalty would let the many word features drown the pair's own, so those are penalised less.
    scale = np.where(matrix.columns["block"].is_in(PAIR_BLOCKS).to_numpy() & (recipe.penalty == "l2"), 2, 1)
    model = recipe.classifier().fit(matrix.X[train] @ diags_array(scale, dtype=float), relations)
    model.coef_ *= scale

    margins = model.decision_function(matrix.X[test])
    is_best = np.arange(margins.shape[1]) == margins.argmax(axis=1, keepdims=True)
    is_accepted = is_best if recipe.multiclass else margins > 0
    is_decided = is_accepted.any(axis=1)
    predictions = pl.DataFrame(
        {
            "row": test,
            "relation": pl.Series(np.where(is_decided, model.predict(matrix.X[test]), UNRELATED), dtype=pl.String),
            "accepted": pl.Series([model.classes_[row].tolist() for row in is_accepted], dtype=pl.List(pl.String)),
            "score": model.predict_proba(matrix.X[test]).max(axis=1) * is_decided,
        }
    )
    return predictions, _weights(model, matrix.columns)


def _weights(model: RelationClassifier, columns: pl.DataFrame) -> pl.DataFrame:
    """A fitted model as data: its intercepts and its weights that are not zero."""
    parts = [
        pl.concat([pl.DataFrame({"block": "intercept", "feature": ""}), columns])
        .with_columns(relation=pl.lit(str(relation)), weight=pl.Series([intercept, *weights]))
        .filter((pl.col("weight") != 0) | (pl.col("block") == "intercept"))
        for relation, intercept, weights in zip(model.classes_, model.intercept_, model.coef_, strict=True)
    ]
    return pl.concat(parts).select("relation", "block", "feature", "weight")


def with_strength(warehouse: Warehouse, recipe: Recipe) -> Recipe:
    return replace(recipe, strength=float(warehouse.params()["inverse_regularisation"]))
