"""Fitting the two learned parts of the model: what paths state, and the correction of the prior."""

import numpy as np
import polars as pl
from scipy.sparse import block_diag, csr_array

from relsim.relation_types import HYPERNYM, STORED, SYMMETRIC, UNRELATED
from relsim.relations import builtin
from relsim.relations.classifier import Learned, PairClassifier
from relsim.relations.constants import (
    ANCHORS_PER_EXAMPLE,
    BACKGROUND_PAIRS,
    BACKGROUND_PER_EXAMPLE,
    BACKGROUND_POOL,
    BACKGROUND_WEIGHT,
    CLASS_SHORTAGE_POWER,
    ENOUGH_LABELS,
    ENOUGH_OF_A_CLASS,
    EXAMPLES_FOR_FULL_PENALTY,
    EXAMPLES_PER_NEEDED_USE,
    FEWEST_ANCHORS,
    INNER_PATH,
    LEARNED_PATHS,
    LEAST_WEIGHT,
    MAX_ANCHORS,
    MAX_EXAMPLES,
    OTHER_MIRROR_WEIGHT,
    PAIR,
    PATH_INVERSE_PENALTY,
    PATH_VOCABULARY,
    RIDGE_PENALTY,
    STATED,
    SYMMETRIC_MIRROR_WEIGHT,
)
from relsim.relations.corrector import Corrector
from relsim.relations.features.paths import path_cells
from relsim.relations.path_model import path_weights
from relsim.relations.request import PathRequest
from relsim.warehouse.connection import Warehouse

# What a label implies about the other order of its pair, and how much that weighs.
_MIRRORS = {
    name: (name, SYMMETRIC_MIRROR_WEIGHT) if name in SYMMETRIC else (UNRELATED, OTHER_MIRROR_WEIGHT)
    for name in (HYPERNYM, *sorted(STORED))
}


def with_mirrors(examples: pl.DataFrame, *, anchored: bool) -> pl.DataFrame:
    """Rows of `x_id, y_id, relation, weight`, in an order of their own, with `is_real` and with their mirrors."""
    mirrored = list(_MIRRORS) if anchored else [HYPERNYM] if UNRELATED in examples["relation"] else []
    rows = [examples.select(*PAIR, "relation", "weight", is_real=True)]
    for relation in mirrored:
        mirror, share = _MIRRORS[relation]
        weight = pl.col("weight") * share
        rows.append(
            examples.filter(relation=relation).select(
                x_id="y_id", y_id="x_id", relation=pl.lit(mirror), weight=weight, is_real=False
            )
        )
    distinct = pl.concat(rows).unique(PAIR, keep="first", maintain_order=True).sort(PAIR)
    return distinct[np.sort(np.random.default_rng(0).permutation(len(distinct))[:MAX_EXAMPLES])]


def background(warehouse: Warehouse, size: int, besides: pl.DataFrame) -> pl.DataFrame:
    thinning = 1 + warehouse.count("path_counts") // (BACKGROUND_POOL * BACKGROUND_PAIRS)
    pairs = warehouse.query("background_pairs", size=size, thinning=thinning)
    return pairs.join(besides.select(PAIR), on=PAIR, how="anti", maintain_order="left")


def learn_paths(request: PathRequest, examples: pl.DataFrame) -> pl.DataFrame:
    """Rows of `coefficients`. Most pairs that co-occur are unrelated, so a sample of them stands in as such."""
    others = background(request.warehouse, BACKGROUND_PAIRS, examples)
    weight = BACKGROUND_WEIGHT * min(1, BACKGROUND_PER_EXAMPLE * len(examples) / max(len(others), 1))
    others = others.with_columns(relation=pl.lit(UNRELATED), weight=weight)
    strength = PATH_INVERSE_PENALTY * max(1, EXAMPLES_FOR_FULL_PENALTY / len(examples))
    weights = fit_paths(
        request,
        pl.concat([examples.select(others.columns), others]),
        strength,
        min_uses=1 + len(examples) // EXAMPLES_PER_NEEDED_USE,
    )
    return weights.with_columns(block=pl.lit(LEARNED_PATHS))


def fit_paths(request: PathRequest, examples: pl.DataFrame, strength: float, min_uses: int) -> pl.DataFrame:
    """`relation, feature, weight` from rows of `x_id, y_id, relation, weight`. An empty feature is the intercept."""
    cells, features, names = _own_cells(request, examples)
    reverse = cells.select(x_id="y_id", y_id="x_id", shape=pl.col("shape") + features.shape[0], n="n")
    share = pl.col("n").log1p()
    uses = pl.concat([cells, reverse]).join(examples, on=PAIR).sort(*PAIR, "shape")
    uses = uses.with_columns(pl.col("weight") * share / share.sum().over(PAIR).sqrt())
    both_orders, shapes = block_diag([features, features], format="csr"), uses["shape"].to_numpy()
    kept = np.bincount(shapes, minlength=both_orders.shape[0]) @ both_orders >= min_uses
    names = pl.concat([names, names + " ^-1"]).filter(kept)
    parts = [pl.DataFrame(schema={"relation": pl.String, "feature": pl.String, "weight": pl.Float64})]
    for relation in sorted(set(examples["relation"]) - {UNRELATED}):
        is_positive = (uses["relation"] == relation).to_numpy()
        values, intercept = path_weights(both_orders[:, kept], shapes, uses["weight"].to_numpy(), is_positive, strength)
        weights = pl.DataFrame({"feature": ["", *names], "weight": np.r_[intercept, values].round(3)})
        weights = weights.filter((pl.col("weight").abs() >= LEAST_WEIGHT) | (pl.col("feature") == ""))
        parts.append(weights.select(pl.lit(relation).alias("relation"), pl.all()))
    return pl.concat(parts)


def _own_cells(request: PathRequest, examples: pl.DataFrame) -> tuple[pl.DataFrame, csr_array, pl.Series]:
    return path_cells(request.warehouse, request.with_pairs(examples).paths(denied_too=False))


def fitted_classifier(
    request: PathRequest, examples: pl.DataFrame, *, by_builtin: bool, anchored: bool
) -> PairClassifier:
    """A classifier whose corrector is fitted, and which can then be asked about the request, which holds the examples.

    With `anchored`, pairs that nobody labelled hold it to the prior.
    """
    warehouse = request.warehouse
    anchors = background(
        warehouse, min(MAX_ANCHORS, FEWEST_ANCHORS + ANCHORS_PER_EXAMPLE * len(examples)) * anchored, examples
    )
    cells, features, names = _own_cells(request, examples)
    uses = np.bincount(cells["shape"].to_numpy(), minlength=features.shape[0]) @ features
    learned = Learned(
        classes=sorted({*examples["relation"], *[UNRELATED] * anchored}),
        vocabulary=[*names[np.sort(np.argsort(-uses, kind="stable")[:PATH_VOCABULARY])], INNER_PATH],
        is_anchored=anchored,
        corrector=Corrector(
            RIDGE_PENALTY / float(warehouse.params()["inverse_regularisation"]), warehouse.resources.threads
        ),
    )
    request = request.with_pairs(pl.concat([request.pairs.select(PAIR), anchors]))
    classifier = PairClassifier(request, by_builtin=by_builtin, learned=learned)
    for relation in learned.classes:
        anchors = anchors.filter(classifier.evidence.own(anchors, (LEARNED_PATHS, relation))["probability"] < STATED)
    prior, features_of_pairs = classifier.inputs(pl.concat([examples.select(PAIR), anchors]))
    names_of_classes = np.array(classifier.classes)
    labels = examples["relation"].to_numpy()[:, None] == names_of_classes
    rest = prior[len(examples) :] if by_builtin else np.tile(names_of_classes == UNRELATED, (len(anchors), 1))
    weights = np.r_[examples["weight"].to_numpy(), np.full(len(anchors), BACKGROUND_WEIGHT)]
    is_real = np.r_[examples["is_real"].to_numpy(), np.ones(len(anchors), bool)]
    regularisation = np.r_[_regularisation(examples), np.ones(len(anchors))] if by_builtin else 1.0
    with warehouse.within_memory(0):
        learned.corrector.fit(
            features_of_pairs, prior, np.r_[labels, rest].astype(float), weights, is_real, regularisation
        )
    return classifier


def _regularisation(examples: pl.DataFrame) -> np.ndarray:
    """A review picks the model's slips, and a few of those must not outweigh all that the model has right.

    A class of the user's own has nothing else to go by, so it counts as soon as it has several examples.
    """
    is_built_in = pl.col("relation").is_in(builtin.CLASSES)
    shortage = (
        pl.when(is_built_in)
        .then(ENOUGH_LABELS / pl.len())
        .otherwise((ENOUGH_OF_A_CLASS / pl.len().over("relation")) ** CLASS_SHORTAGE_POWER)
    )
    return 1 + examples.select(shortage).to_series().to_numpy()
