"""Fitting the two learned parts of the model: what paths state, and the correction of the prior."""

from typing import Any

import numpy as np
import polars as pl
from scipy.sparse import block_diag

from relsim.learn.corrector import Corrector
from relsim.stages.asking import asking_paths
from relsim.stages.evidence import PAIR
from relsim.stages.judging import Judge
from relsim.stages.model_names import LEARNED_PATHS, STATED, UNRELATED
from relsim.stages.path_blocks import path_cells
from relsim.warehouse.connection import Warehouse

_BACKGROUND_PAIRS = 20_000
_BACKGROUND_WEIGHT = 0.3
_VOCABULARY = 500
_MAX_ANCHORS = 2500
_MIRROR_WEIGHT = 0.5
MAX_EXAMPLES = 25_000


def with_mirrors(examples: pl.DataFrame, *, has_unrelated: bool) -> pl.DataFrame:
    """Rows of `x_id, y_id, relation, weight`, in an order of their own, and what they imply about the other order."""
    mirrored = {
        "cohyponym": "cohyponym",
        **(dict.fromkeys(["hypernym", "meronym"], UNRELATED) if has_unrelated else {}),
    }
    mirrors = examples.filter(pl.col("relation").is_in(list(mirrored))).select(
        x_id="y_id",
        y_id="x_id",
        relation=pl.col("relation").replace(mirrored),
        weight=pl.col("weight") * _MIRROR_WEIGHT,
    )
    rows = (
        pl.concat([examples.select(mirrors.columns), mirrors])
        .unique(PAIR, keep="first", maintain_order=True)
        .sort(PAIR)
    )
    return rows[np.sort(np.random.default_rng(0).permutation(len(rows))[:MAX_EXAMPLES])]


def background(warehouse: Warehouse, size: int, besides: pl.DataFrame) -> pl.DataFrame:
    thinning = 1 + warehouse.value("select count(*) from path_counts") // (50 * _BACKGROUND_PAIRS)
    pairs = warehouse.query("background_pairs", size=size, thinning=thinning)
    return pairs.join(besides.select(PAIR), on=PAIR, how="anti", maintain_order="left")


def learn_paths(warehouse: Warehouse, examples: pl.DataFrame) -> pl.DataFrame:
    """Rows of `coefficients`. Most pairs that meet are unrelated, so a sample of them stands in as such."""
    others = background(warehouse, _BACKGROUND_PAIRS, examples)
    # Against a handful of labels, the full penalty and the whole background would leave nothing.
    weight = _BACKGROUND_WEIGHT * min(1, 10 * len(examples) / max(len(others), 1))
    others = others.with_columns(relation=pl.lit(UNRELATED), weight=weight)
    strength = 0.5 * max(1, 500 / len(examples))
    weights = fit_paths(warehouse, pl.concat([examples, others]), strength, min_uses=1 + len(examples) // 1000)
    return weights.with_columns(block=pl.lit(LEARNED_PATHS))


def fit_paths(warehouse: Warehouse, examples: pl.DataFrame, strength: float, min_uses: int) -> pl.DataFrame:
    """`relation, feature, weight` from rows of `x_id, y_id, relation, weight`. An empty feature is the intercept."""
    from relsim.learn.path_model import path_weights

    with asking_paths(warehouse, examples):
        cells, features, names = path_cells(warehouse, "select * from asked_paths")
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
        weights = weights.filter((pl.col("weight").abs() >= 0.02) | (pl.col("feature") == ""))
        parts.append(weights.select(pl.lit(relation).alias("relation"), pl.all()))
    return pl.concat(parts)


def learn_correction(
    warehouse: Warehouse, examples: pl.DataFrame, *, builtin: bool, anchored: bool, alpha: float
) -> dict[str, Any]:
    """The corrector, as data. With `anchored`, pairs that nobody labelled hold it to the prior."""
    relations = sorted(set(examples["relation"]) - {UNRELATED})
    anchors = background(warehouse, min(_MAX_ANCHORS, 50 + 2 * len(examples)) * anchored, examples)
    with asking_paths(warehouse, examples):
        cells, features, names = path_cells(warehouse, "select * from asked_paths")
    uses = np.bincount(cells["shape"].to_numpy(), minlength=features.shape[0]) @ features
    model: dict[str, Any] = {
        "relations": relations,
        "has_unrelated": anchored or UNRELATED in examples["relation"],
        "vocabulary": names[np.sort(np.argsort(-uses, kind="stable")[:_VOCABULARY])].to_list(),
    }
    with asking_paths(warehouse, pl.concat([examples.select(PAIR), anchors])):
        judge = Judge(warehouse, builtin=builtin, learned=model)
        for relation in relations:
            anchors = anchors.filter(judge.evidence.own(anchors, (LEARNED_PATHS, relation))["chance"] < STATED)
        pairs = pl.concat([examples.select(PAIR), anchors])
        prior, features_of_pairs = judge.inputs(pairs)
    labels = examples["relation"].to_numpy()[:, None] == np.array(judge.classes)
    rest = prior[len(examples) :] if builtin else np.tile(np.array(judge.classes) == UNRELATED, (len(anchors), 1))
    weights = np.r_[examples["weight"].to_numpy(), np.full(len(anchors), _BACKGROUND_WEIGHT)]
    corrector = Corrector(alpha).fit(features_of_pairs, prior, np.r_[labels, rest], weights, pairs["y_id"].to_numpy())
    return model | {"corrector": corrector.state()}
