"""Evaluations, experiments and feature matrices."""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import polars as pl

from relsim.errors import RelsimError, unknown
from relsim.project.base import Pairs, PathLike, ProjectBase, as_pairs
from relsim.stages import asking, training
from relsim.stages.blocks import BLOCKS, cell_models, named_blocks

if TYPE_CHECKING:
    from relsim.learn.matrix import PairMatrix

EXPERIMENTS = (
    *("funnel", "pruning", "splits", "values", "corpora", "sets"),
    *("ablation", "multiclass", "confusion", "errors", "patterns"),
)


class ResearchMethods(ProjectBase):
    def evaluate_relations(
        self,
        test: Pairs,
        train: Pairs | None = None,
        *,
        method: str | None = None,
        blocks: str | Iterable[str] | None = None,
        binary: bool | None = None,
        multiclass: bool | None = None,
        subset: str | None = None,
        penalty: str | None = None,
        split: str = "delexicalized",
        predictions: PathLike | None = None,
        save: str | None = None,
        encoding: str = "utf-8",
    ) -> pl.DataFrame:
        """Scores for each relation. Without `train`, the mean over five splits of `test`.

        `method` is "default" or "thesis". The five options after it are the thesis's, and giving one chooses it.
        `save` names the run in the tables evaluation_predictions and evaluation_coefficients.
        """
        from relsim.stages import evaluation
        from relsim.stages.trials import Recipe

        given = {"binary": binary, "multiclass": multiclass, "subset": subset, "penalty": penalty and penalty.lower()}
        options: dict[str, Any] = {name: value for name, value in given.items() if value is not None}
        options |= {} if blocks is None else {"blocks": named_blocks(blocks)}
        if method not in (None, "default", "thesis"):
            raise unknown("method", method or "", ["default", "thesis"])
        if method == "default" and options:
            raise RelsimError(f"Only the method thesis takes {' and '.join(options)}.")
        recipe = Recipe(**options) if options or method == "thesis" else None
        if train is None:
            taught, tested = None, self._consistent_pairs(test, encoding)
        else:
            taught, tested = self._consistent_pairs(train, encoding), as_pairs(test, encoding, labelled=True)
        models, also = (cell_models(recipe.blocks), ()) if recipe else ([], (*training.EVIDENCE, "path_features"))
        with self._reading_for(*models, also=also) as warehouse:
            trial = evaluation.evaluate_relations(warehouse, taught, tested, recipe, split, self._progress)
        if predictions is not None:
            evaluation.write_predictions(trial, Path(predictions), self.path)
        if save is not None:
            with self._open(write=True) as warehouse:
                evaluation.save(warehouse, trial, save)
        return trial.scores()

    def evaluate_clusters(self, pairs: Pairs, *, encoding: str = "utf-8") -> pl.DataFrame:
        """Cluster labelled pairs without their labels, and score that beside three baselines."""
        from relsim.stages import clustering

        labelled = self._consistent_pairs(pairs, encoding)
        with self._reading_for("pattern_cells", also=["neighbours"]) as warehouse:
            return clustering.evaluate_clusters(warehouse, labelled)

    def evaluate_analogies(self, file: PathLike, *, method: str = "default", encoding: str = "utf-8") -> pl.DataFrame:
        """Answer multiple-choice analogy questions. One row: accuracy over all questions, and coverage."""
        from relsim.stages import analogies
        from relsim.text.analogy_files import read_analogies

        questions = read_analogies(Path(file), encoding)
        with self._reading(*analogies.steps_for(method)) as warehouse, self._progress.task("answering"):
            return analogies.evaluate_analogies(warehouse, questions, method)

    def experiments(
        self,
        pairs: Pairs,
        names: Iterable[str] = EXPERIMENTS,
        *,
        splits: Iterable[tuple[Pairs, Pairs]] | None = None,
        encoding: str = "utf-8",
    ) -> dict[str, pl.DataFrame]:
        """The table of each of the thesis's experiments. `splits` are training and test pairs, drawn from `pairs`."""
        from relsim.stages.experiments import Experiments

        names = list(names)
        for name in set(names) - set(EXPERIMENTS):
            raise unknown("experiment", name, EXPERIMENTS)
        labelled = self._consistent_pairs(pairs, encoding)
        given = [
            (as_pairs(a, encoding, labelled=False), as_pairs(b, encoding, labelled=False)) for a, b in splits or ()
        ]
        tables = {}
        with self._reading_for(*cell_models(BLOCKS), also=["funnel"]) as warehouse:
            experiments = Experiments(warehouse, labelled, given or None)
            for name in names:
                with self._progress.task(name):
                    tables[name] = getattr(experiments, name)()
        return tables

    def matrix(
        self,
        pairs: Pairs | None = None,
        *,
        blocks: str | Iterable[str] = "pair_patterns",
        binary: bool = False,
        min_pairs: int = 1,
        encoding: str = "utf-8",
    ) -> "PairMatrix":
        """A sparse matrix of these feature blocks, with a row for each of `pairs`, or of `pair_features`."""
        from relsim.stages import matrices

        chosen = named_blocks(blocks)
        asked = None if pairs is None else as_pairs(pairs, encoding, labelled=False)
        with self._reading_for(*cell_models(chosen), also=["pair_features"] if asked is None else []) as warehouse:
            if asked is None:
                matrix = matrices.candidate_matrix(warehouse, chosen, min_pairs)
            else:
                matrix = matrices.pair_matrix(warehouse, asking.resolve_pairs(warehouse, asked), chosen, min_pairs)
        if not matrix.X.nnz:
            self._progress.note("The matrix is empty: no pair has a feature. Name other pairs, or add text.")
        return matrix.binary() if binary else matrix

    def export_matrix(self, path: PathLike, pairs: Pairs | None = None, **options: Any) -> list[Path]:
        """Write `matrix(pairs, **options)` as .npz or .svmlight, with its labels beside it. Returns the files."""
        from relsim.stages import matrices

        matrices.check_matrix_path(Path(path))
        return matrices.write_matrix(self.matrix(pairs, **options), Path(path), self.path)


def split_files(folder: Path) -> list[tuple[Pairs, Pairs]]:
    """The train.tsv and test.tsv of each folder inside this one."""
    splits: list[tuple[Pairs, Pairs]] = [
        (train, train.with_name("test.tsv")) for train in sorted(folder.glob("*/train.tsv"))
    ]
    if not splits:
        raise RelsimError(f"No folder inside {folder} holds a train.tsv.")
    return splits
