"""`evaluate relations`: learn from the corpus and the training pairs alone, and score the test pairs."""

from pathlib import Path

import numpy as np
import polars as pl

from relsim.errors import RelsimError, unknown
from relsim.learn.classifier import RelationClassifier
from relsim.learn.matrix import PairMatrix
from relsim.learn.metrics import mean_scores, memorised_relations, relation_scores, weighted_f1
from relsim.learn.splits import DelexicalizedSplit
from relsim.progress import Progress
from relsim.stages.asking import resolve_pairs
from relsim.stages.matrices import pair_matrix
from relsim.stages.training import UNRELATED
from relsim.warehouse.connection import Warehouse
from relsim.warehouse.export import written_whole

METHODS = ("thesis",)


def evaluate_relations(
    warehouse: Warehouse, train: pl.DataFrame | None, test: pl.DataFrame, method: str, progress: Progress
) -> tuple[pl.DataFrame, pl.DataFrame]:
    """The scores of each relation, and the predictions. Without `train`, `test` is split five times."""
    if method not in METHODS:
        raise unknown("method", method, METHODS)
    pairs = resolve_pairs(warehouse, test if train is None else pl.concat([train, test]))
    matrix = pair_matrix(warehouse, pairs)
    if train is None:
        splits = list(DelexicalizedSplit().split(matrix.X, groups=matrix.pairs))
    else:
        splits = [(np.arange(len(train)), np.arange(len(train), len(pairs)))]
    strength = float(warehouse.params()["inverse_regularisation"])
    results = [predictions(RelationClassifier(C=strength), matrix, *split) for split in splits]
    if train is not None and test["y"].is_in(train["y"].implode()).any():
        ours = weighted_f1(test["relation"], results[0]["relation"])
        baseline = weighted_f1(test["relation"], memorised_relations(train, test))
        progress.note(
            f"The two files share words. Weighted F1 is {ours:.3f}; with no corpus at all, the commonest "
            f"training label of each right-hand word scores {baseline:.3f}."
        )
    return mean_scores([relation_scores(result) for result in results]), pl.concat(results)


def predictions(model: RelationClassifier, matrix: PairMatrix, train: np.ndarray, test: np.ndarray) -> pl.DataFrame:
    """`x, y, relation, seen, gold` for the test rows. A pair that has no pattern is called unrelated."""
    seen = np.diff(matrix.X.indptr) > 0
    # In the order of their words, so that the order of the file cannot matter.
    train = train[np.lexsort(matrix.pairs[train].T)]
    train = train[seen[train]]
    if len(set(matrix.y[train])) < 2 or not len(test):
        raise RelsimError(
            f"Too few pairs to evaluate: {len(train)} training pair(s) have a pattern in the corpus, and two "
            "relations must be among them. Add text or pairs."
        )
    # A column that no training pair has must not even change the solver's path.
    features = matrix.X[:, np.unique(matrix.X[train].indices)].sign()
    predicted = model.fit(features[train], matrix.y[train]).predict(features[test])
    return matrix.rows[test].select(
        "x", "y", relation=np.where(seen[test], predicted, UNRELATED), seen=seen[test], gold="relation"
    )


def write_predictions(results: pl.DataFrame, path: Path, database: Path) -> None:
    with written_whole(path, database) as stream:
        results.select("x", "y", "relation", "seen").write_csv(stream, separator="\t")
