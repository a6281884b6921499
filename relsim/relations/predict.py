"""Giving pairs their relation and score, by the stored model."""

from collections.abc import Iterator

import polars as pl

from relsim.progress import Progress
from relsim.relation_types import UNRELATED
from relsim.relations.constants import NO_EVIDENCE, PAIR
from relsim.relations.request import PathRequest, both_orders
from relsim.relations.steps import MODEL
from relsim.relations.train import teachers_of
from relsim.warehouse.build import aside
from relsim.warehouse.connection import Warehouse

PREDICT_NEEDS = ("spellings", "verdicts", *MODEL)


def stored_verdicts(warehouse: Warehouse, pairs: pl.DataFrame) -> pl.DataFrame:
    """The stored model's verdicts on rows of `x_id, y_id`, in both orders."""
    from relsim.relations.classifier import Judge, Learned
    from relsim.relations.corrector import Corrector

    teachers, learned = teachers_of(warehouse), None
    for classes, vocabulary, arrays in warehouse.table("correction").iter_rows():
        learned = Learned(classes, vocabulary, True, Corrector.from_bytes(arrays))
    judge = Judge(PathRequest.of(warehouse, pairs), by_builtin=teachers["by_builtin"], learned=learned)
    seeded = warehouse.table("seed_labels") if teachers["by_seeds"] else None
    with warehouse.within_memory(0):
        return judge.verdicts(pairs, seeded)


def pair_scores(warehouse: Warehouse) -> Iterator[pl.DataFrame]:
    yield stored_verdicts(warehouse, warehouse.query("pairs_to_score"))


def verdicts(warehouse: Warehouse, pairs: pl.DataFrame) -> pl.DataFrame:
    """`x, y, relation, score, origin, inferred` for rows of `x, y, x_id, y_id`. Stored pairs are not judged again."""
    known = pairs.select(PAIR).filter(pl.col("x_id") != pl.col("y_id")).unique()
    scores = warehouse.query("stored_scores", pairs=both_orders(known))
    if len(new := known.join(scores, on=PAIR, how="anti")):
        scores = pl.concat([scores, stored_verdicts(warehouse, new)])
    with aside(warehouse, "verdicts", pair_scores=scores):
        found = warehouse.table("verdicts")
    # A pair that a label of its other order rules out has no row of its own.
    judged = pairs.select("x", "y", *PAIR).join(
        known.with_columns(is_known=True), on=PAIR, how="left", maintain_order="left"
    )
    is_known = pl.col("is_known").fill_null(False)
    return judged.join(found, on=PAIR, how="left", maintain_order="left").select(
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
    return verdicts(warehouse, labelled).with_columns(gold=labelled["relation"])
