"""The Python API. Each command is one method here."""

import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import polars as pl

from relsim.errors import RelsimError
from relsim.params import PARAMS, Value
from relsim.progress import Progress
from relsim.resources import Resources
from relsim.stages import asking, lookups, upkeep
from relsim.stages.catalogue import graph
from relsim.warehouse.connection import Warehouse
from relsim.warehouse.migrations import open_warehouse

if TYPE_CHECKING:
    from relsim.learn.matrix import PairMatrix

PathLike = str | os.PathLike[str]
Pairs = PathLike | pl.DataFrame | Sequence[Sequence[str]]
_TEXT_VIEWS = ("sentences", "occurrences", "tokens")
_MODEL = (*asking.NEEDS, "evidence", "coefficients")


class Project:
    """One relsim database.

    The file is open only while a method runs. A method that needs a stale step builds it first.
    Pairs are given as a file, as a frame of `x, y[, relation]`, or as a list of such tuples.
    """

    def __init__(
        self,
        path: PathLike | None = None,
        *,
        workers: int | None = None,
        memory: str | None = None,
        progress: Progress | None = None,
    ) -> None:
        self.path = Path(path or os.environ.get("RELSIM_DB") or "relsim.duckdb").expanduser().absolute()
        self._resources = Resources.from_options(workers, memory)
        self._progress = progress or Progress()

    def run(
        self,
        paths: PathLike | Iterable[PathLike],
        *,
        model: str | None = None,
        language: str | None = None,
        encoding: str = "utf-8",
        seeds: PathLike | None = None,
    ) -> pl.DataFrame:
        """Ingest and build. Returns `summary()`."""
        self.ingest(paths, model=model, language=language, encoding=encoding, seeds=seeds)
        self.build()
        return self.summary()

    def ingest(
        self,
        paths: PathLike | Iterable[PathLike],
        *,
        model: str | None = None,
        language: str | None = None,
        encoding: str = "utf-8",
        seeds: PathLike | None = None,
    ) -> None:
        """Parse and store the new and changed files. If some cannot be read, the rest are kept and it raises."""
        from relsim.stages import ingest

        request = ingest.plan(
            _paths(paths),
            self.path,
            self._settings(),
            model=model or os.environ.get("RELSIM_MODEL"),
            language=language,
            encoding=encoding,
            seeds=None if seeds is None else Path(seeds),
            progress=self._progress,
        )
        with self._open(write=True, create=True) as warehouse:
            failures = ingest.ingest(warehouse, request, self._progress)
            upkeep.refresh(warehouse, _TEXT_VIEWS, self._progress)
            ingest.check_outcome(warehouse, failures, self._progress)

    def remove(self, paths: PathLike | Iterable[PathLike]) -> pl.DataFrame:
        """Take files and folders out of the corpus. Returns the sources that went."""
        from relsim.stages import ingest

        with self._open(write=True) as warehouse:
            removed = ingest.remove(warehouse, _paths(paths))
            upkeep.refresh(warehouse, _TEXT_VIEWS, self._progress)
        return pl.DataFrame({"removed": removed})

    def build(self, target: str | None = None) -> list[str]:
        """Bring one step, or all that `run` builds, up to date. Returns the steps that were built."""
        with self._open(write=True) as warehouse:
            return upkeep.refresh(warehouse, [target] if target else graph().default_targets(), self._progress)

    def status(self) -> pl.DataFrame:
        """`step, kind, state, reason, seconds` for each step."""
        with self._open() as warehouse:
            return upkeep.status(warehouse)

    def summary(self) -> pl.DataFrame:
        """One row of counts: files, sentences, tokens, terms in the thesaurus, pairs and relations."""
        with self._reading("relations", "thesaurus") as warehouse:
            return warehouse.query("summary")

    def params(self) -> pl.DataFrame:
        """`name, value, default, meaning` for each parameter."""
        with self._open() as warehouse:
            values = warehouse.params()
        rows = [(name, str(values[name]), str(param.default), param.meaning) for name, param in PARAMS.items()]
        return pl.DataFrame(rows, ["name", "value", "default", "meaning"], orient="row")

    def set(self, name: str, value: Value) -> None:
        """Change a parameter. The steps that read it are dropped until they are built again."""
        from relsim.stages import teaching

        with self._open(write=True) as warehouse:
            teaching.set_param(warehouse, name, value)

    def sql(self, query: str) -> pl.DataFrame:
        """The result of a read-only query."""
        with self._open() as warehouse:
            return upkeep.user_query(warehouse, query)

    def similar(self, x: str, y: str | None = None, *, pos: str | None = None, limit: int = 20) -> pl.DataFrame:
        """The nearest terms to `x`, or the nearest pairs to `(x, y)`."""
        if y is None:
            with self._reading("spellings", "thesaurus") as warehouse:
                return lookups.similar_terms(warehouse, x, pos, limit)
        with self._reading("spellings", "pair_similarity") as warehouse:
            return lookups.similar_pairs(warehouse, x, y, limit)

    def relations(self, term: str | None = None, *, relation: str | None = None, limit: int = 15) -> pl.DataFrame:
        """The strongest `limit` relations of each kind, of one term or of all: `x, y, relation, score`."""
        with self._reading("spellings", "relations") as warehouse:
            return lookups.relations(warehouse, term, relation, limit)

    def explain(self, x: str, y: str, *, limit: int = 8) -> pl.DataFrame:
        """The pair's relation, and the patterns that weigh most for it, each with a sentence and its source."""
        with self._reading(*_MODEL, "occurrences") as warehouse:
            return lookups.explain(warehouse, x, y, limit)

    def seeds(self, file: PathLike | None = None, *, encoding: str = "utf-8") -> pl.DataFrame:
        """The seed patterns in use, after loading those of `file` in their place."""
        from relsim.stages import teaching

        with self._open(write=file is not None) as warehouse:
            if file is not None:
                teaching.load_seeds(warehouse, Path(file), encoding)
            return warehouse.table("seeds").drop("source")

    def labels(self, file: PathLike, *, encoding: str = "utf-8", replace: bool = False) -> pl.DataFrame:
        """Import labelled pairs. Returns how many each relation has, and how many of them the corpus knows."""
        from relsim.stages import teaching

        with self._open(write=True) as warehouse:
            upkeep.refresh(warehouse, ["spellings"], self._progress)
            return teaching.load_labels(warehouse, Path(file), encoding, replace, self._progress)

    def train(self) -> pl.DataFrame:
        """Fit the model on the labels, now and on every later build. Returns what it learned from."""
        from relsim.stages import teaching

        with self._open(write=True) as warehouse:
            return teaching.train(warehouse, self._progress)

    def predict(self, pairs: Pairs, *, encoding: str = "utf-8") -> pl.DataFrame:
        """`x, y, relation, score` for each pair, in order. With no evidence it is unrelated and scores 0."""
        asked = _pairs(pairs, encoding, labelled=False)
        with self._reading(*_MODEL) as warehouse:
            return lookups.predict(warehouse, asked)

    def evaluate_relations(
        self,
        test: Pairs,
        train: Pairs | None = None,
        *,
        method: str = "thesis",
        predictions: PathLike | None = None,
        encoding: str = "utf-8",
    ) -> pl.DataFrame:
        """Scores for each relation. Without `train`, the mean over five de-lexicalized splits of `test`."""
        from relsim.stages import evaluation
        from relsim.text.pair_files import consistent_labels

        tested, taught = _pairs(test, encoding, labelled=True), None
        if train is None:
            tested = consistent_labels(tested, _name(test), self._progress)
        else:
            taught = consistent_labels(_pairs(train, encoding, labelled=True), _name(train), self._progress)
        with self._reading(*asking.NEEDS) as warehouse:
            scores, results = evaluation.evaluate_relations(warehouse, taught, tested, method, self._progress)
        if predictions is not None:
            evaluation.write_predictions(results, Path(predictions), self.path)
        return scores

    def matrix(self, pairs: Pairs | None = None, *, min_pairs: int = 1, encoding: str = "utf-8") -> "PairMatrix":
        """A sparse pair-by-pattern matrix: counts for `pairs`, or by default the LMI of `pair_features`."""
        from relsim.stages import matrices

        if pairs is None:
            with self._reading("pair_features", "labelled_pairs") as warehouse:
                return matrices.candidate_matrix(warehouse, min_pairs)
        asked = _pairs(pairs, encoding, labelled=False)
        with self._reading(*asking.NEEDS) as warehouse:
            return matrices.pair_matrix(warehouse, asking.resolve_pairs(warehouse, asked), min_pairs)

    def export_matrix(
        self, path: PathLike, pairs: Pairs | None = None, *, min_pairs: int = 1, encoding: str = "utf-8"
    ) -> list[Path]:
        """Write `matrix()` as .npz or .svmlight, with its row and column labels beside it. Returns the files."""
        from relsim.stages import matrices

        matrices.check_matrix_path(Path(path))
        matrix = self.matrix(pairs, min_pairs=min_pairs, encoding=encoding)
        return matrices.write_matrix(matrix, Path(path), self.path)

    def _open(self, *, write: bool = False, create: bool = False) -> AbstractContextManager[Warehouse]:
        return open_warehouse(self.path, graph(), self._resources, write=write, create=create)

    @contextmanager
    def _reading(self, *steps: str) -> Iterator[Warehouse]:
        """The database, read-only, with these steps current."""
        with self._open() as warehouse:
            if upkeep.are_current(warehouse, steps):
                yield warehouse
                return
        with self._open(write=True) as warehouse:
            upkeep.refresh(warehouse, steps, self._progress)
        with self._open() as warehouse:
            yield warehouse

    def _settings(self) -> dict[str, str]:
        if not self.path.exists():
            return {}
        with self._open(create=True) as warehouse:
            return dict(warehouse.rows("select name, value from settings"))


def _paths(paths: PathLike | Iterable[PathLike]) -> list[Path]:
    listed = [paths] if isinstance(paths, str | os.PathLike) else list(paths)
    if not listed or "" in listed:
        raise RelsimError("Name at least one file or folder.")
    return [Path(path).expanduser() for path in listed]


def _pairs(pairs: Pairs, encoding: str, *, labelled: bool) -> pl.DataFrame:
    from relsim.text.pair_files import given_pairs, read_pairs

    if isinstance(pairs, str | os.PathLike):
        return read_pairs(Path(pairs), encoding, labelled=labelled)
    return given_pairs(pairs, labelled=labelled)


def _name(pairs: Pairs) -> str:
    return str(pairs) if isinstance(pairs, str | os.PathLike) else "pairs"
