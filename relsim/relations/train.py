"""Fitting the stored model, on the labels or the seeds."""

from collections.abc import Iterator

import polars as pl

from relsim.corpus.language import language_of
from relsim.errors import RelsimError
from relsim.languages import files_named
from relsim.progress import Progress
from relsim.relation_types import UNRELATED
from relsim.relations.constants import BUILTIN_PATHS, LEARNED_PATHS, PATHS_FILE, SEED_WEIGHT
from relsim.relations.request import PathRequest
from relsim.warehouse.build import build, set_param
from relsim.warehouse.connection import Warehouse

COEFFICIENTS = pl.Schema(
    {"relation": pl.String(), "block": pl.String(), "feature": pl.String(), "weight": pl.Decimal(18, 9)}
)
_CORRECTION = pl.Schema({**dict.fromkeys(["classes", "vocabulary"], pl.List(pl.String)), "arrays": pl.Binary()})


def supervision_of(warehouse: Warehouse) -> dict[str, bool]:
    return warehouse.table("supervision").row(0, named=True)


def _examples(warehouse: Warehouse) -> pl.DataFrame | None:
    """What there is to learn from here, if anything."""
    supervision = supervision_of(warehouse)
    labels = warehouse.table("labelled_pairs").filter(supervision["by_labels"]).with_columns(weight=1.0)
    seeds = warehouse.table("seed_examples").with_columns(weight=SEED_WEIGHT if len(labels) else 1.0)
    examples = pl.concat([labels, seeds])
    if examples.is_empty() or not (supervision["by_builtin"] or (examples["relation"] != UNRELATED).any()):
        return None
    from relsim.relations.learn import with_mirrors

    return with_mirrors(examples, anchored=True)


def builtin_paths(code: str) -> pl.DataFrame:
    weights = pl.read_csv(
        files_named(PATHS_FILE, code)[0].read_bytes(),
        separator="\t",
        quote_char=None,
        schema_overrides={"feature": pl.String},
    )
    return weights.with_columns(pl.col("feature").fill_null(""), block=pl.lit(BUILTIN_PATHS))


def as_coefficients(weights: pl.DataFrame) -> pl.DataFrame:
    return weights.select(COEFFICIENTS.names()).cast(COEFFICIENTS)


def coefficients(warehouse: Warehouse) -> Iterator[pl.DataFrame]:
    yield COEFFICIENTS.to_frame()
    if supervision_of(warehouse)["by_builtin"]:
        yield as_coefficients(builtin_paths(language_of(warehouse).code))
    if (examples := _examples(warehouse)) is not None:
        from relsim.relations.learn import learn_paths

        yield as_coefficients(learn_paths(PathRequest.of(warehouse, examples), examples))


def correction(warehouse: Warehouse) -> Iterator[pl.DataFrame]:
    yield _CORRECTION.to_frame()
    if (examples := _examples(warehouse)) is not None:
        from relsim.relations.learn import fitted_classifier

        by_builtin = supervision_of(warehouse)["by_builtin"]
        learned = fitted_classifier(
            PathRequest.of(warehouse, examples), examples, by_builtin=by_builtin, anchored=True
        ).learned
        assert learned
        yield pl.DataFrame(
            [(learned.classes, learned.vocabulary, learned.corrector.to_bytes())], _CORRECTION, orient="row"
        )


def train(warehouse: Warehouse, progress: Progress) -> pl.DataFrame:
    """Add the labels to the model's supervision, and build. Returns `relation, pairs, weights`."""
    if not warehouse.count("labels"):
        raise RelsimError("There are no labels to train on. Import some with `relsim labels FILE`.")
    build(warehouse, ["labelled_pairs"], progress)
    examples = warehouse.table("labelled_pairs")
    if examples.is_empty():
        raise RelsimError("The corpus lacks a word of every labelled pair, so there is nothing to learn from.")
    set_param(warehouse, "teacher", "labels")
    build(warehouse, warehouse.graph.default_targets(), progress)
    weights = warehouse.query("weight_counts", block=LEARNED_PATHS)
    counts = examples.group_by("relation").agg(pairs=pl.len())
    return counts.join(weights, on="relation", how="left").fill_null(0).sort("relation")
