"""The Python API. Each command is one method of Project, and the methods follow the data, subject by subject.

A method imports its subject when it is called, so that a look-up does not wait for numba, scikit-learn or spaCy.
"""

import os
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import polars as pl

from relsim.arguments import Pairs, PathLike, as_paths
from relsim.corpus.store import check_corpus
from relsim.errors import RelsimError, unknown
from relsim.papers.herger.constants import EXPERIMENTS
from relsim.params import BY_SUBJECT, Value
from relsim.pipeline import graph, refresh
from relsim.progress import Progress
from relsim.resources import Resources
from relsim.warehouse import status
from relsim.warehouse.build import set_param
from relsim.warehouse.connection import Warehouse
from relsim.warehouse.fingerprints import stale_steps
from relsim.warehouse.migrations import open_warehouse
from relsim.warehouse.spark import Cluster

if TYPE_CHECKING:
    from relsim.learn.matrix import PairMatrix
    from relsim.similarity.lookup import FusedMeasure
    from relsim.warehouse.spark.engine import SparkEngine

_TEXT_VIEWS = ("sentences", "occurrences", "tokens", "blocks", "skipped_files", "omissions")
_SUMMARISED = ("pair_totals", "relation_changes", "skipped_files", "taxonomy", "thesaurus")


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
        engine: str = "duckdb",
        master: str | None = None,
        work_dir: PathLike | None = None,
    ) -> None:
        self.path = Path(path or os.environ.get("RELSIM_DB") or "relsim.duckdb").expanduser().absolute()
        self._resources = Resources.from_options(workers, memory)
        self._progress = progress or Progress()
        self._cluster = Cluster.from_options(engine, master, work_dir)
        self._spark: SparkEngine | None = None

    # Corpus

    def run(self, paths: PathLike | Iterable[PathLike], **options: Any) -> pl.DataFrame:
        """Ingest, with the options of `ingest`, and build. Returns `summary()`."""
        with self._engine():
            self.ingest(paths, **options)
            self.build()
        return self.summary()

    def ingest(
        self,
        paths: PathLike | Iterable[PathLike],
        *,
        model: str | None = None,
        language: str | None = None,
        ner: bool | None = None,
        encoding: str = "utf-8",
        text_column: str | None = None,
        seeds: PathLike | None = None,
        terms: PathLike | None = None,
        stop: PathLike | None = None,
    ) -> int:
        """Parse and store the new and changed files. If some cannot be read, the rest are kept and it raises.

        Returns how many distinct sentences the corpus has.
        """
        from relsim.corpus import ingest
        from relsim.corpus.request import plan
        from relsim.relations.seeds import read_own_seeds, store_seeds
        from relsim.terms.lists import read_lists, store_lists

        # A bad file should fail before any database is touched.
        own_seeds, lists = read_own_seeds(seeds, encoding, self._progress), read_lists(encoding, terms, stop)
        request = plan(
            as_paths(paths),
            self.path,
            self._settings(),
            model=model or os.environ.get("RELSIM_MODEL"),
            language=language,
            ner=ner,
            encoding=encoding,
            text_column=text_column,
            progress=self._progress,
        )
        with self._engine() as engine, self._open(write=True, create=True) as warehouse:
            store_seeds(warehouse, own_seeds)
            store_lists(warehouse, lists)
            failures = ingest.ingest(warehouse, request, self._progress, engine.parse if engine else None)
            refresh(warehouse, _TEXT_VIEWS, self._progress, engine)
            return ingest.checked_size(warehouse, failures, self._progress)

    def remove(self, paths: PathLike | Iterable[PathLike]) -> pl.DataFrame:
        """Take files and folders out of the corpus. Returns the sources that went."""
        from relsim.corpus.sources import remove

        with self._open(write=True) as warehouse:
            removed = remove(warehouse, as_paths(paths))
            refresh(warehouse, _TEXT_VIEWS, self._progress)
        return pl.DataFrame({"removed": removed})

    # The database

    def build(self, target: str | None = None) -> list[str]:
        """Bring one step, or all that `run` builds, up to date. Returns the steps that were built."""
        from relsim.corpus.reading import note_outdated

        with self._engine() as engine, self._open(write=True) as warehouse:
            check_corpus(warehouse, self._progress)
            note_outdated(warehouse, self._progress)
            return refresh(warehouse, [target] if target else graph().default_targets(), self._progress, engine)

    def status(self) -> pl.DataFrame:
        """`step, kind, state, reason, seconds` for each step."""
        with self._open() as warehouse:
            return status.status(warehouse)

    def summary(self) -> pl.DataFrame:
        """One row of counts: files, sentences, tokens, terms, pairs, relations, edges, skipped files and changes."""
        with self._reading(*_SUMMARISED) as warehouse:
            return warehouse.query("summary")

    def params(self) -> pl.DataFrame:
        """`name, value, default, meaning, subject` for each parameter."""
        with self._open() as warehouse:
            values = warehouse.params()
        rows = [
            (param.name, str(values[param.name]), str(param.default), param.meaning, subject)
            for subject, params in BY_SUBJECT.items()
            for param in params
        ]
        return pl.DataFrame(rows, ["name", "value", "default", "meaning", "subject"], orient="row")

    def set(self, name: str, value: Value) -> None:
        """Change a parameter. The steps that read it are dropped until they are built again."""
        with self._open(write=True) as warehouse:
            set_param(warehouse, name, value)

    def sql(self, query: str) -> pl.DataFrame:
        """The result of a read-only query."""
        with self._open() as warehouse:
            return status.user_query(warehouse, query)

    # Terms

    def terms(self, *, limit: int = 20) -> pl.DataFrame:
        """The best multiword terms, the user's own first: `term, n, association, termhood, score, origin`."""
        with self._reading("multiword_terms") as warehouse:
            return warehouse.query("best_terms", limit=limit)

    def use_terms(
        self,
        file: PathLike | None = None,
        *,
        stop: PathLike | None = None,
        replace: bool = False,
        encoding: str = "utf-8",
    ) -> None:
        """Load a term list and a stop list, in place of what the same files gave before, or with `replace` of all."""
        from relsim.terms.lists import clear_terms, read_lists, store_lists

        lists = read_lists(encoding, file, stop)
        with self._open(write=True) as warehouse:
            if replace:
                clear_terms(warehouse)
            store_lists(warehouse, lists)

    # Similarity

    def similar(
        self,
        x: str,
        y: str | None = None,
        *,
        measure: str = "default",
        pos: str | None = None,
        parts: bool = False,
        limit: int = 20,
    ) -> pl.DataFrame:
        """The nearest terms to `x`, or the pairs that are related in the same way as `(x, y)`.

        `parts` adds what each part contributes to a fused score.
        """
        from relsim.similarity import lookup

        measure = lookup.measure_name(measure)
        if parts and (y is not None or measure in lookup.WORD_MEASURES):
            raise RelsimError("Only a fused score between words has parts: the measures default and fuse.")
        if y is not None:
            return self._similar_pairs(x, y, measure, limit)
        if measure in lookup.WORD_MEASURES:
            with self._reading("spellings", "thesaurus", "word_similarity") as warehouse:
                term = lookup.term_to_compare(warehouse, x, pos, self._progress)
                return lookup.similar_terms(warehouse, term, measure, limit)
        fused = _fused_measure(measure, besides=lookup.WORD_MEASURES)
        with self._reading("spellings", "similarities", *fused.needs) as warehouse:
            term = lookup.term_to_compare(warehouse, x, pos, self._progress)
            return lookup.fused_terms(warehouse, term, fused, parts, limit, self._progress)

    def senses(self, word: str, *, pos: str | None = None) -> pl.DataFrame:
        """The word's nearest neighbours in the thesaurus, clustered into senses: `term, sense, neighbour, rank`."""
        from relsim.similarity.senses import senses

        with self._reading("spellings", "thesaurus") as warehouse:
            return senses(warehouse, word, pos)

    # Relations

    def relations(self, term: str | None = None, *, relation: str | None = None, limit: int = 15) -> pl.DataFrame:
        """The strongest `limit` relations of each kind, of one term or of all: `x, y, relation, score, inferred`."""
        from relsim.relations.lookup import relations

        with self._reading("spellings", "relations") as warehouse:
            return relations(warehouse, term, relation, limit)

    def explain(self, x: str, y: str, *, limit: int = 8) -> pl.DataFrame:
        """The pair's relation, and the paths that weigh most for it or what it is inferred from, with sentences."""
        from relsim.relations.explain import explain
        from relsim.relations.predict import PREDICT_NEEDS

        with self._reading(*PREDICT_NEEDS, "occurrences") as warehouse:
            return explain(warehouse, x, y, limit)

    def predict(self, pairs: Pairs, *, details: bool = False, encoding: str = "utf-8") -> pl.DataFrame:
        """`x, y, relation, score` for each pair, in order, and with `details` also `origin, inferred`.

        Where the corpus says nothing of a pair, its relation is "no evidence" and its score 0.
        """
        from relsim.readers.pairs import as_pairs
        from relsim.relations.predict import PREDICT_NEEDS, predictions
        from relsim.terms.lookup import resolve_pairs

        given = as_pairs(pairs, encoding, labelled=False)
        with self._reading(*PREDICT_NEEDS) as warehouse:
            found = predictions(warehouse, resolve_pairs(warehouse, given))
        return found if details else found.drop("origin", "inferred")

    def labels(self, file: PathLike, *, encoding: str = "utf-8", replace: bool = False) -> pl.DataFrame:
        """Import labelled pairs, a review sheet or a SKOS file.

        Returns how many pairs each relation has and how many of them the corpus knows, or for a sheet `precision()`.
        """
        from relsim.review.decisions import load_file

        with self._writing("spellings") as warehouse:
            return load_file(warehouse, Path(file), encoding, replace, self._progress)

    def clear_labels(self) -> None:
        """Forget all labels. The model is then as it was without them."""
        from relsim.relations.labels import clear_labels

        with self._open(write=True) as warehouse:
            clear_labels(warehouse)

    def train(self) -> pl.DataFrame:
        """Fit the model on the labels, now and on every later build. Returns what it learned from."""
        from relsim.relations.train import train

        with self._writing() as warehouse:
            return train(warehouse, self._progress)

    def seeds(self, file: PathLike | None = None, *, encoding: str = "utf-8") -> pl.DataFrame:
        """The seed patterns in use, after loading those of `file` in their place."""
        from relsim.relations.seeds import read_own_seeds, store_seeds

        with self._open(write=file is not None) as warehouse:
            store_seeds(warehouse, read_own_seeds(file, encoding, self._progress))
            return warehouse.table("seeds").drop("source")

    def clear_seeds(self) -> None:
        """Go back to the shipped seeds, and so to the built-in model if the language has one."""
        from relsim.relations.seeds import restore_default_seeds

        with self._open(write=True) as warehouse:
            restore_default_seeds(warehouse)

    # Taxonomy

    def tree(self, term: str | None = None, *, depth: int = 2, limit: int = 15) -> pl.DataFrame:
        """A branch of the taxonomy, or its top: `term, depth, parent, score, children`, in reading order.

        The term's broader terms come first, with the depth -1. `limit` is the most children shown of each term.
        """
        from relsim.taxonomy.tree import branch

        with self._reading("spellings", "taxonomy") as warehouse:
            return branch(warehouse, term, depth, limit)

    # Review

    def export_review(
        self, path: PathLike, *, relation: str | None = None, limit: int = 200, random: bool = False
    ) -> int:
        """Write the relations most worth checking, or a `random` sample, as .xlsx or .csv. Returns their number."""
        from relsim.atomic import check_suffix
        from relsim.review.sheets import export_review

        check_suffix(Path(path), ".xlsx", ".csv")
        with self._exporting(path, "relation_sentences", "taxonomy") as warehouse:
            return export_review(warehouse, Path(path), relation, limit, random)

    def precision(self) -> pl.DataFrame:
        """What the review's decisions imply: `relation, reviewed, accepted, precision, expected`."""
        with self._reading("review_precision") as warehouse:
            return warehouse.table("review_precision")

    def changes(self, *, limit: int | None = None) -> pl.DataFrame:
        """The relations that came and went with the last change: `x, y, relation, change, score`."""
        with self._reading("relation_changes") as warehouse:
            return warehouse.query("strongest_changes", limit=limit)

    # Export

    def export_skos(self, path: PathLike, *, base: str | None = None) -> int:
        """Write the taxonomy as SKOS in Turtle, with URIs that start with `base`. Returns the number of concepts."""
        from relsim.atomic import check_suffix
        from relsim.export.skos import DEFAULT_BASE, export_skos

        check_suffix(Path(path), ".ttl")
        with self._exporting(path, "relation_sentences", "taxonomy", "partonomy", "term_variants") as warehouse:
            return export_skos(warehouse, Path(path), base or DEFAULT_BASE)

    def export_relations(self, path: PathLike) -> int:
        """Write each relation with its best sentence, as .csv, .tsv or .parquet. Returns their number."""
        from relsim.atomic import check_suffix
        from relsim.export.tables import export_relations

        check_suffix(Path(path), ".csv", ".tsv", ".parquet")
        with self._exporting(path, "relation_sentences") as warehouse:
            return export_relations(warehouse, Path(path))

    def export_graphml(self, path: PathLike) -> int:
        """Write the relations as a directed graph from x to y. Returns the number of edges."""
        from relsim.export.graphml import export_graphml

        with self._exporting(path, "taxonomy") as warehouse:
            return export_graphml(warehouse, Path(path))

    def export_thesaurus(self, path: PathLike, *, tagged: bool = True) -> None:
        """Write the view `thesaurus` in JoBimText's form. `tagged` marks each word's part of speech, as in cat#NN."""
        from relsim.export.jobimtext import export_thesaurus

        with self._exporting(path, "thesaurus") as warehouse:
            export_thesaurus(warehouse, Path(path), tagged=tagged)

    def export_vectors(self, path: PathLike) -> None:
        """Write the word vectors in word2vec's format: binary if the name ends in .bin, and text otherwise."""
        from relsim.export.word2vec import export_vectors
        from relsim.similarity.constants import VECTORS

        with self._exporting(path, *VECTORS) as warehouse:
            export_vectors(warehouse, Path(path))

    # The report

    def report(self, path: PathLike, *, evaluate: Pairs | None = None, encoding: str = "utf-8") -> None:
        """Write one HTML page that works offline. With `evaluate`, it also scores the model on those labelled pairs."""
        from relsim.papers.herger import statistics
        from relsim.readers.pairs import name_of, stored_pairs
        from relsim.relations.predict import PREDICT_NEEDS, beside_labels
        from relsim.web import report

        gold = None if evaluate is None else stored_pairs(evaluate, encoding, labelled=True)
        with self._exporting(path, *report.NEEDS, *statistics.NEEDS, *PREDICT_NEEDS, *_SUMMARISED) as warehouse:
            sections = {
                "summary": warehouse.query("summary").row(0, named=True),
                **statistics.report_sections(warehouse),
            }
            scored = None if gold is None else beside_labels(warehouse, gold, name_of(evaluate), self._progress)
            report.write_report(warehouse, Path(path), sections, scored)

    # Herger 2014

    def use_thesaurus(self, file: PathLike | None, *, encoding: str = "utf-8") -> int:
        """Draw the candidate pairs from a JoBimText thesaurus, or with None from ours. Returns its noun entries."""
        from relsim.papers.herger.candidates import use_thesaurus

        with self._open(write=True) as warehouse:
            return use_thesaurus(warehouse, None if file is None else Path(file), encoding)

    def clusters(self, x: str | None = None, y: str | None = None, *, limit: int = 20) -> pl.DataFrame:
        """The largest clusters of pairs, or those that hold a word or a pair: `cluster, size, patterns, pairs`."""
        from relsim.terms.lookup import find_term

        with self._reading("spellings", "clusters", "cluster_patterns", "cluster_sizes") as warehouse:
            x_id, y_id = (None if word is None else find_term(warehouse, word)[0] for word in (x, y))
            return warehouse.query("described_clusters", x_id=x_id, y_id=y_id, limit=limit)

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
        from relsim.papers.herger.blocks import cell_models, named_blocks
        from relsim.papers.herger.matrix import exported_matrix
        from relsim.readers.pairs import stored_pairs

        chosen = named_blocks(blocks)
        given = None if pairs is None else stored_pairs(pairs, encoding, labelled=False)
        with self._reading_for(*cell_models(chosen), also=["pair_features"] if given is None else []) as warehouse:
            matrix = exported_matrix(warehouse, given, chosen, min_pairs, self._progress)
        return matrix.binary() if binary else matrix

    def export_matrix(self, path: PathLike, pairs: Pairs | None = None, **options: Any) -> list[Path]:
        """Write `matrix(pairs, **options)` as .npz or .svmlight, with its labels beside it. Returns the files."""
        from relsim.papers.herger.matrix import matrix_paths, write_matrix

        for each in matrix_paths(Path(path)):
            self._check_target(each)
        return write_matrix(self.matrix(pairs, **options), Path(path), self.path)

    def experiments(
        self,
        pairs: Pairs,
        names: Iterable[str] = EXPERIMENTS,
        *,
        splits: Iterable[tuple[Pairs, Pairs]] | None = None,
        encoding: str = "utf-8",
    ) -> dict[str, pl.DataFrame]:
        """The table of each of the thesis's experiments. `splits` are training and test pairs, drawn from `pairs`."""
        from relsim.papers.herger.blocks import BLOCKS, cell_models
        from relsim.papers.herger.experiments import Experiments, known_experiments
        from relsim.readers.pairs import consistent_pairs, stored_pairs

        names, labelled = known_experiments(names), consistent_pairs(pairs, encoding, self._progress)
        given = [[stored_pairs(half, encoding, labelled=False) for half in split] for split in splits or ()]
        with self._reading_for(*cell_models(BLOCKS), also=["funnel"]) as warehouse:
            return Experiments(warehouse, labelled, given or None).tables(names, self._progress)

    def _similar_pairs(self, x: str, y: str, measure: str, limit: int) -> pl.DataFrame:
        from relsim.papers.herger.similar_pairs import model_of, similar_pairs

        with self._reading_for(model_of(measure), also=["pair_measures"]) as warehouse:
            return similar_pairs(warehouse, x, y, measure.replace("default", "overlap"), limit)

    # Sun et al. 2013

    def bootstrap(
        self, seeds: Pairs | None = None, *, own: bool = False, limit: int = 10, encoding: str = "utf-8"
    ) -> pl.DataFrame:
        """Grow seed pairs into patterns and more pairs. Returns the strongest instances of each relation.

        It starts from `seeds`, or from those last given. With `own`, or if none ever were, from our surest relations.
        """
        from relsim.papers.sun.pairs import load_seeds
        from relsim.readers.pairs import as_pairs, name_of

        if seeds is not None or own:
            pairs = None if seeds is None else as_pairs(seeds, encoding, labelled=False)
            with self._writing("spellings") as warehouse:
                load_seeds(warehouse, pairs, name_of(seeds), self._progress)
        with self._reading("relation_patterns", "relation_instances") as warehouse:
            return warehouse.query("strongest_instances", limit=limit)

    # Evaluation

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
        from relsim.evaluation import relations
        from relsim.papers.herger.blocks import named_blocks
        from relsim.papers.herger.classify import Recipe

        options = {"binary": binary, "multiclass": multiclass, "subset": subset, "penalty": penalty and penalty.lower()}
        recipe = Recipe.chosen(method, **options, blocks=None if blocks is None else named_blocks(blocks))
        training, tested = relations.read_sets(train, test, encoding, self._progress)
        if predictions is not None:
            relations.check_apart(Path(predictions), train, test)
            self._check_target(predictions)
        with self._reading(*relations.steps_for(graph(), recipe)) as warehouse:
            trial = relations.evaluate_relations(warehouse, training, tested, recipe, split, self._progress)
        if predictions is not None:
            relations.write_predictions(trial, Path(predictions), self.path)
        if save is not None:
            with self._open(write=True) as warehouse:
                relations.save(warehouse, trial, save)
        return trial.scores()

    def evaluate_similarity(self, file: PathLike, *, measure: str = "default", encoding: str = "utf-8") -> pl.DataFrame:
        """Spearman's correlation between what `similar` ranks by and a file's scores: `spearman, pairs, covered`."""
        from relsim.evaluation.gold_files import read_scored_pairs
        from relsim.evaluation.similarity import evaluate_similarity

        fused, pairs = _fused_measure(measure), read_scored_pairs(Path(file), encoding)
        with self._reading("spellings", *fused.needs) as warehouse:
            return evaluate_similarity(warehouse, pairs, fused)

    def evaluate_ranking(
        self,
        file: PathLike,
        *,
        pos: str = "noun",
        targets: int = 200,
        min_count: int | None = None,
        encoding: str | None = None,
    ) -> pl.DataFrame:
        """Accuracy and Spearman of each similarity on judgements from a five-level thesaurus, cross-validated."""
        from relsim.evaluation.gold_files import read_levels
        from relsim.evaluation.ranking import NEEDS, evaluate_ranking
        from relsim.terms.lookup import part_of_speech

        thesaurus, tag = read_levels(Path(file), encoding), part_of_speech(pos)
        with self._reading(*NEEDS) as warehouse:
            return evaluate_ranking(warehouse, thesaurus, tag, targets, min_count)

    def evaluate_clusters(self, pairs: Pairs, *, encoding: str = "utf-8") -> pl.DataFrame:
        """Cluster labelled pairs without their labels, and score that beside three baselines."""
        from relsim.evaluation.clusters import evaluate_clusters
        from relsim.readers.pairs import consistent_pairs

        labelled = consistent_pairs(pairs, encoding, self._progress)
        with self._reading_for("pattern_cells", also=["neighbours"]) as warehouse:
            return evaluate_clusters(warehouse, labelled)

    def evaluate_analogies(self, file: PathLike, *, method: str = "default", encoding: str = "utf-8") -> pl.DataFrame:
        """Answer multiple-choice analogy questions. One row: accuracy over all questions, and coverage."""
        from relsim.evaluation.analogies import evaluate_analogies, steps_for
        from relsim.evaluation.analogy_files import read_analogies

        questions = read_analogies(Path(file), encoding)
        with self._reading(*steps_for(method)) as warehouse, self._progress.task("answering"):
            return evaluate_analogies(warehouse, questions, method)

    # Opening the database

    @contextmanager
    def _open(self, *, write: bool = False, create: bool = False) -> Iterator[Warehouse]:
        with open_warehouse(self.path, graph(), self._resources, write=write, create=create) as warehouse:
            if write:
                from relsim.corpus.moves import follow_project

                follow_project(warehouse)
            yield warehouse

    @contextmanager
    def _writing(self, *steps: str) -> Iterator[Warehouse]:
        """The database, with these steps current."""
        with self._open(write=True) as warehouse:
            refresh(warehouse, steps, self._progress)
            yield warehouse

    @contextmanager
    def _reading(self, *steps: str) -> Iterator[Warehouse]:
        """The database, read-only, with these steps current."""
        with self._open() as warehouse:
            check_corpus(warehouse, self._progress)
            if not stale_steps(warehouse, steps):
                yield warehouse
                return
        with self._open(write=True) as warehouse:
            refresh(warehouse, steps, self._progress)
        with self._open() as warehouse:
            yield warehouse

    @contextmanager
    def _exporting(self, path: PathLike, *steps: str) -> Iterator[Warehouse]:
        """As `_reading`, once it is clear that writing to `path` destroys nothing of the user's."""
        self._check_target(path)
        with self._reading(*steps) as warehouse:
            yield warehouse

    def _check_target(self, path: PathLike) -> None:
        from relsim.export.guard import check_target

        with self._open() as warehouse:
            check_target(warehouse, Path(path))

    def _reading_for(self, *models: str, also: Iterable[str] = ()) -> AbstractContextManager[Warehouse]:
        """As `_reading`, with what these models of the thesis need to be worked out for any pairs."""
        from relsim.papers.herger.request import needs_of

        return self._reading(*needs_of(graph(), models), *also)

    def _settings(self) -> dict[str, str]:
        if not self.path.exists():
            return {}
        with self._open(create=True) as warehouse:
            return dict(warehouse.table("settings").iter_rows())

    @contextmanager
    def _engine(self) -> Iterator["SparkEngine | None"]:
        """Spark, if it was asked for. Nested uses share one session."""
        if self._cluster is None or self._spark:
            yield self._spark
            return
        from relsim.warehouse.spark.engine import SparkEngine

        try:
            with SparkEngine(*self._cluster, self.path, self._resources) as self._spark:
                yield self._spark
        finally:
            self._spark = None


def _fused_measure(name: str, besides: Iterable[str] = ()) -> "FusedMeasure":
    """Ours, or one of Sun et al. An error also offers the names `besides`."""
    from relsim.similarity.lookup import DEFAULT_MEASURE

    if name == "default":
        return DEFAULT_MEASURE
    from relsim.papers.sun.measures import MEASURES

    if name not in MEASURES:
        raise unknown("measure", name, ["default", *MEASURES, *besides])
    return MEASURES[name]
