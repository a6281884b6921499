"""Running the stored model on pairs. classifier.py works out their relation and score."""

from collections.abc import Iterator

import polars as pl

from relsim.progress import Progress
from relsim.relation_types import UNRELATED
from relsim.relations.constants import NO_EVIDENCE, PAIR
from relsim.relations.request import PathRequest, both_orders
from relsim.relations.steps import MODEL
from relsim.relations.train import supervision_of
from relsim.warehouse.build import with_overrides
from relsim.warehouse.connection import Warehouse

PREDICT_NEEDS = ("spellings", "merged_predictions", *MODEL)


def model_predictions(warehouse: Warehouse, pairs: pl.DataFrame) -> pl.DataFrame:
    """The stored model's predictions for rows of `x_id, y_id`, in both orders."""
    from relsim.relations.classifier import Learned, PairClassifier
    from relsim.relations.corrector import Corrector

    supervision, learned = supervision_of(warehouse), None
    for classes, vocabulary, arrays in warehouse.table("correction").iter_rows():
        learned = Learned(classes, vocabulary, True, Corrector.from_bytes(arrays))
    classifier = PairClassifier(PathRequest.of(warehouse, pairs), by_builtin=supervision["by_builtin"], learned=learned)
    seeded = warehouse.table("seed_labels") if supervision["by_seeds"] else None
    with warehouse.within_memory(0):
        return classifier.predict(pairs, seeded)


def pair_scores(warehouse: Warehouse) -> Iterator[pl.DataFrame]:
    yield model_predictions(warehouse, warehouse.query("pairs_to_score"))


def predictions(warehouse: Warehouse, pairs: pl.DataFrame) -> pl.DataFrame:
    """`x, y, relation, score, origin, inferred` for rows of `x, y, x_id, y_id`. Stored pairs are not scored again."""
    known = pairs.select(PAIR).filter(pl.col("x_id") != pl.col("y_id")).unique()
    scores = warehouse.query("stored_scores", pairs=both_orders(known))
    if len(new := known.join(scores, on=PAIR, how="anti")):
        scores = pl.concat([scores, model_predictions(warehouse, new)])
    with with_overrides(warehouse, "merged_predictions", pair_scores=scores):
        found = warehouse.table("merged_predictions")
    # A pair that a label of its other order rules out has no row of its own.
    requested = pairs.select("x", "y", *PAIR).join(
        known.with_columns(is_known=True), on=PAIR, how="left", maintain_order="left"
    )
    is_known = pl.col("is_known").fill_null(False)
    return requested.join(found, on=PAIR, how="left", maintain_order="left").select(
        "x",
        "y",
        pl.col("relation").fill_null(pl.when(is_known).then(pl.lit(UNRELATED)).otherwise(pl.lit(NO_EVIDENCE))),
        pl.col("score").fill_null(is_known.cast(pl.Float64)),
        pl.col("origin").fill_null(pl.when(is_known).then(pl.lit("label")).otherwise(pl.lit("model"))),
        pl.col("inferred").fill_null(False) & ~pl.col("relation").is_in([UNRELATED, NO_EVIDENCE]).fill_null(True),
    )


def beside_labels(warehouse: Warehouse, labelled: pl.DataFrame, name: str, progress: Progress) -> pl.DataFrame:
    """The prediction for each labelled pair, with its label as `gold`."""
    from relsim.relations.labels import consistent_terms

    labelled = consistent_terms(warehouse, labelled, name, progress)
    return predictions(warehouse, labelled).with_columns(gold=labelled["relation"])
