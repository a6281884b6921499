"""`evaluate relations`: learn from the corpus and the training pairs alone, and score the test pairs."""

import os
from pathlib import Path

import numpy as np
import polars as pl

from relsim.arguments import Pairs
from relsim.atomic import written_whole
from relsim.errors import RelsimError
from relsim.learn.metrics import weighted_f1
from relsim.learn.trials import Trial, make_splits, rote_learning
from relsim.papers.herger.blocks import cell_models
from relsim.papers.herger.classify import Recipe, run_trial, with_strength
from relsim.papers.herger.matrix import pair_matrix
from relsim.papers.herger.request import needs_of, requesting
from relsim.papers.herger.steps import REQUEST_NEEDS
from relsim.progress import Progress
from relsim.readers.pairs import consistent_pairs, stored_pairs
from relsim.relation_types import UNRELATED
from relsim.relations.constants import NO_EVIDENCE, PAIR
from relsim.relations.learn import fitted_classifier, learn_paths, with_mirrors
from relsim.relations.request import PathRequest
from relsim.relations.steps import EVIDENCE
from relsim.relations.train import as_coefficients
from relsim.terms.lookup import resolve_pairs
from relsim.warehouse.build import with_overrides
from relsim.warehouse.connection import Warehouse
from relsim.warehouse.graph import Graph


def read_sets(
    train: Pairs | None, test: Pairs, encoding: str, progress: Progress
) -> tuple[pl.DataFrame | None, pl.DataFrame]:
    """Pairs that will be learned from are made consistent, and a test set stays as it is."""
    if train is None:
        return None, consistent_pairs(test, encoding, progress)
    return consistent_pairs(train, encoding, progress), stored_pairs(test, encoding, labelled=True)


def steps_for(graph: Graph, recipe: Recipe | None) -> list[str]:
    return needs_of(graph, cell_models(recipe.blocks)) if recipe else [*REQUEST_NEEDS, *EVIDENCE, "path_features"]


def evaluate_relations(
    warehouse: Warehouse,
    train: pl.DataFrame | None,
    test: pl.DataFrame,
    recipe: Recipe | None,
    split: str,
    progress: Progress,
) -> Trial:
    """By the thesis's method with a `recipe`, and by the default one without. Without `train`, `test` is split."""
    pairs = resolve_pairs(warehouse, test if train is None else pl.concat([train, test]))
    if train is None:
        splits = make_splits(pairs, split)
    else:
        splits = [(np.arange(len(train)), np.arange(len(train), len(pairs)))]
    with progress.task("evaluating"):
        if recipe:
            trial = run_trial(pair_matrix(warehouse, pairs, recipe.blocks), splits, with_strength(warehouse, recipe))
        else:
            with requesting(warehouse, pairs[np.unique(np.concatenate([tested for _, tested in splits]))]) as request:
                pairs = request.with_seen(pairs)
            trial = Trial.of(
                [_default_method(warehouse, pairs[training], pairs[tested]) for training, tested in splits]
            )
    if any(pairs["y"][tested].is_in(pairs["y"][training].implode()).any() for training, tested in splits):
        ours = weighted_f1(trial.predictions["gold"], trial.predictions["relation"])
        progress.note(
            f"Training and test pairs share words. Weighted F1 is {ours:.3f}; with no corpus at all, the commonest "
            f"training label of each right-hand word scores {weighted_f1(*rote_learning(pairs, splits)):.3f}."
        )
    return trial


def _default_method(warehouse: Warehouse, train: pl.DataFrame, test: pl.DataFrame) -> tuple[pl.DataFrame, ...]:
    """What `train` does, without the built-in model. The stored statements are hidden by the split's own."""
    known = train.filter(pl.col("x_id") != pl.col("y_id"), pl.col("relation").n_unique().over(PAIR) == 1)
    if known["relation"].n_unique() < 2 or test.is_empty():
        raise RelsimError(
            f"Too few pairs to evaluate: the corpus has the words of {len(known)} of {len(train)} training pair(s), "
            f"and there are {len(test)} to test. Training needs two relations. Add text or pairs."
        )
    examples = with_mirrors(known.with_columns(weight=1.0), anchored=False)
    request = PathRequest.of(warehouse, pl.concat([examples.select(PAIR), test.select(PAIR)]))
    weights = as_coefficients(learn_paths(request, examples))
    with with_overrides(warehouse, "path_weights", "statements", coefficients=weights):
        predictions = fitted_classifier(request, examples, by_builtin=False, anchored=False).predict(test)
    rows = test.rename({"relation": "gold"}).join(predictions, on=PAIR, how="left", maintain_order="left")
    # A pair with no evidence is never dropped. It is called unrelated, which is a miss if it has a relation.
    relation = pl.col("relation").replace(NO_EVIDENCE, UNRELATED).fill_null(UNRELATED)
    predictions = rows.select(
        "x", "y", "seen", "gold", relation, accepted=pl.concat_list(relation), score=pl.col("score").fill_null(0)
    )
    return predictions, weights.cast({"weight": pl.Float64}).with_columns(seen=True)


def check_apart(predictions: Path, *gold: Pairs | None) -> None:
    if predictions.resolve() in {Path(file).resolve() for file in gold if isinstance(file, str | os.PathLike)}:
        raise RelsimError(f"{predictions} holds the pairs to evaluate. Name another file for the predictions.")


def write_predictions(trial: Trial, path: Path, database: Path) -> None:
    with written_whole(path, database) as stream:
        trial.predictions.select("x", "y", "relation", "seen").write_csv(stream, separator="\t")


def save(warehouse: Warehouse, trial: Trial, name: str) -> None:
    """Keep the trial in tables, in place of any earlier one of that name."""
    tables = {
        "evaluation_predictions": trial.predictions.drop("accepted"),
        "evaluation_coefficients": trial.coefficients,
    }
    with warehouse.transaction():
        for table, rows in tables.items():
            warehouse.delete(table, evaluation=name)
            warehouse.append(table, rows.with_columns(evaluation=pl.lit(name)))
