"""`evaluate relations`: learn from the corpus and the training pairs alone, and score the test pairs."""

from dataclasses import replace
from pathlib import Path

import numpy as np
import polars as pl

from relsim.learn.metrics import memorised_relations, weighted_f1
from relsim.progress import Progress
from relsim.stages.asking import resolve_pairs
from relsim.stages.matrices import pair_matrix
from relsim.stages.trials import Recipe, Split, Trial, make_splits, run_trial
from relsim.warehouse.connection import Warehouse
from relsim.warehouse.export import written_whole


def evaluate_relations(
    warehouse: Warehouse, train: pl.DataFrame | None, test: pl.DataFrame, recipe: Recipe, split: str, progress: Progress
) -> Trial:
    """Without `train`, `test` is split five times."""
    pairs = resolve_pairs(warehouse, test if train is None else pl.concat([train, test]))
    with progress.task("features"):
        matrix = pair_matrix(warehouse, pairs, recipe.blocks)
    if train is None:
        splits = make_splits(matrix, split)
    else:
        splits = [(np.arange(len(train)), np.arange(len(train), len(pairs)))]
    trial = run_trial(matrix, splits, with_strength(warehouse, recipe))
    if any(np.isin(matrix.pairs[tested, 1], matrix.pairs[taught, 1]).any() for taught, tested in splits):
        ours = weighted_f1(trial.predictions["gold"], trial.predictions["relation"])
        progress.note(
            f"Training and test pairs share words. Weighted F1 is {ours:.3f}; with no corpus at all, the commonest "
            f"training label of each right-hand word scores {weighted_f1(*rote_learning(pairs, splits)):.3f}."
        )
    return trial


def with_strength(warehouse: Warehouse, recipe: Recipe) -> Recipe:
    return replace(recipe, strength=float(warehouse.params()["inverse_regularisation"]))


def rote_learning(pairs: pl.DataFrame, splits: list[Split]) -> tuple[pl.Series, pl.Series]:
    """The test pairs' gold relations, and those that the baseline with no corpus gives them."""
    gold = pl.concat(pairs["relation"][test] for _, test in splits)
    return gold, pl.concat(memorised_relations(pairs[train], pairs[test]) for train, test in splits)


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
            warehouse.execute(f"delete from {table} where evaluation = $name", name=name)
            warehouse.append(table, rows.with_columns(evaluation=pl.lit(name)))
