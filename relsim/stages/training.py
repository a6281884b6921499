"""Fitting the stored model, on the user's labels or on what the seed patterns suggest."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import polars as pl

from relsim.stages.asking import NEEDS, asking_evidence, matrix_of
from relsim.warehouse.connection import Warehouse
from relsim.warehouse.steps import Step

if TYPE_CHECKING:
    from relsim.learn.classifier import RelationClassifier

UNRELATED = "unrelated"
_SEED_EXAMPLES_PER_RELATION = 5000
_SEED_LOSS_WEIGHT = 25_000  # Of the mean loss against the penalty, so that small corpora get confident models too.
_UNRELATED_PER_EXAMPLE = 12
_ENOUGH_LABELS = 100
_SMALLEST_WEIGHT = 0.02
_COEFFICIENTS = pl.Schema(
    {"relation": pl.String(), "block": pl.String(), "feature": pl.String(), "weight": pl.Decimal(18, 9)}
)


def labelled_examples(warehouse: Warehouse) -> pl.DataFrame:
    """The labelled pairs that have a pattern: `x_id, y_id, relation`."""
    return warehouse.frame(
        """select x_id, y_id, relation from labelled_pairs
        semi join pair_totals on a_id = least(x_id, y_id) and b_id = greatest(x_id, y_id)
        order by x_id, y_id"""
    )


def coefficient_rows(model: "RelationClassifier", columns: pl.DataFrame) -> pl.DataFrame:
    """A fitted model as data: its intercepts and its weights that are not zero."""
    parts = [
        pl.concat([pl.DataFrame({"block": "intercept", "feature": ""}), columns])
        .with_columns(relation=pl.lit(str(relation)), weight=pl.Series([intercept, *weights]))
        .filter((pl.col("weight") != 0) | (pl.col("block") == "intercept"))
        for relation, intercept, weights in zip(model.classes_, model.intercept_, model.coef_, strict=True)
    ]
    return pl.concat(parts).select(_COEFFICIENTS.names()).cast(_COEFFICIENTS)


def _coefficients(warehouse: Warehouse) -> Iterator[pl.DataFrame]:
    params = warehouse.params()
    examples = labelled_examples(warehouse)
    if params["teacher"] == "labels" and (examples["relation"] != UNRELATED).any():
        yield _learn_from_labels(warehouse, examples, float(params["inverse_regularisation"]))
    else:
        yield _learn_from_seeds(warehouse)


def _learn_from_labels(warehouse: Warehouse, examples: pl.DataFrame, strength: float) -> pl.DataFrame:
    """The thesis's recipe: an L1 penalty, and each pattern present or not."""
    if UNRELATED not in examples["relation"]:
        # A model that has never seen an unrelated pair would find a relation in every pair.
        others = warehouse.query("seed_examples", size=len(examples), unrelated=3)
        # A class of the user's own may be one of the seeds' relations under another name.
        own = set(examples["relation"])
        usable = set(others["relation"]) - own if own <= set(others["relation"]) else {UNRELATED}
        others = others.filter(pl.col("relation").is_in(usable)).with_columns(relation=pl.lit(UNRELATED))
        others = others.join(examples, on=["x_id", "y_id"], how="anti", maintain_order="left")
        examples = pl.concat([examples, others.head(3 * len(examples))])
    # Against a handful of labels, the full penalty would leave every weight at zero.
    strength *= max(1, _ENOUGH_LABELS / len(examples))
    return _fit(warehouse, examples, "block = 'pair_patterns'", min_pairs=1, C=strength)


def _learn_from_seeds(warehouse: Warehouse) -> pl.DataFrame:
    """An L2 penalty spreads the weight beyond the seeds, and shares keep a frequent pair's stray match small."""
    examples = warehouse.query("seed_examples", size=_SEED_EXAMPLES_PER_RELATION, unrelated=_UNRELATED_PER_EXAMPLE)
    # A relation with few examples would lose every one of them to the many unrelated pairs.
    fair_share = (pl.col("relation") == UNRELATED).sum() / _UNRELATED_PER_EXAMPLE
    examples = examples.with_columns(weight=(fair_share / pl.len().over("relation")).clip(1))
    strength = min(100, _SEED_LOSS_WEIGHT / max(len(examples), 1))
    min_pairs = 1 + len(examples) // 15_000
    model = _fit(warehouse, examples, "block <> 'pair_patterns'", min_pairs, C=strength, l1_ratio=0)
    return model.filter((pl.col("weight").abs() >= _SMALLEST_WEIGHT) | (pl.col("block") == "intercept"))


def _fit(warehouse: Warehouse, examples: pl.DataFrame, blocks: str, min_pairs: int, **settings: Any) -> pl.DataFrame:
    if examples["relation"].n_unique() < 2:
        return _COEFFICIENTS.to_frame()
    from relsim.learn.classifier import RelationClassifier

    with asking_evidence(warehouse, examples):
        matrix = matrix_of(warehouse, examples, f"select * from evidence_cells where {blocks}", min_pairs)
    weights = examples["weight"].to_numpy() if "weight" in examples else None
    return coefficient_rows(RelationClassifier(**settings).fit(matrix.X, matrix.y, weights), matrix.columns)


STAGES = [
    Step(
        "coefficients",
        "table",
        "The stored model: a logistic regression for each relation. Key: relation, block, feature.",
        reads=(*NEEDS, "evidence", "labelled_pairs", "seed_labels"),
        params=("teacher", "inverse_regularisation"),
        run=_coefficients,
        code=(Path(__file__), Path(__file__).parent.parent / "learn" / "classifier.py"),
    )
]
