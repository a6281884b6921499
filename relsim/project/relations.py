"""Looking things up, and teaching the stored model."""

from pathlib import Path

import polars as pl

from relsim.project.base import Pairs, PathLike, ProjectBase, as_pairs
from relsim.stages import asking, explaining, lookups, training, upkeep

_MODEL = ("spellings", "verdicts", *training.MODEL)


class RelationMethods(ProjectBase):
    def senses(self, word: str, *, pos: str | None = None) -> pl.DataFrame:
        """The word's nearest neighbours, clustered into senses: `term, sense, neighbour, rank`."""
        from relsim.stages import clustering

        with self._reading("spellings", "thesaurus") as warehouse:
            return clustering.senses(warehouse, word, pos)

    def clusters(self, x: str | None = None, y: str | None = None, *, limit: int = 20) -> pl.DataFrame:
        """The largest clusters of pairs, or those that hold a word or a pair: `cluster, size, patterns, pairs`."""
        with self._reading("spellings", "clusters", "cluster_patterns", "cluster_sizes") as warehouse:
            x_id, y_id = (None if word is None else asking.find_term(warehouse, word)[0] for word in (x, y))
            return warehouse.query("described_clusters", x_id=x_id, y_id=y_id, limit=limit)

    def relations(self, term: str | None = None, *, relation: str | None = None, limit: int = 15) -> pl.DataFrame:
        """The strongest `limit` relations of each kind, of one term or of all: `x, y, relation, score, inferred`."""
        with self._reading("spellings", "relations") as warehouse:
            return lookups.relations(warehouse, term, relation, limit)

    def explain(self, x: str, y: str, *, limit: int = 8) -> pl.DataFrame:
        """The pair's relation, and the paths that weigh most for it or what it is inferred from, with sentences."""
        with self._reading(*_MODEL, "occurrences") as warehouse:
            return explaining.explain(warehouse, x, y, limit)

    def seeds(self, file: PathLike | None = None, *, encoding: str = "utf-8") -> pl.DataFrame:
        """The seed patterns in use, after loading those of `file` in their place."""
        from relsim.stages import teaching

        with self._open(write=file is not None) as warehouse:
            if file is not None:
                teaching.Guidance.read(encoding, seeds=file).store(warehouse)
            return warehouse.table("seeds").drop("source")

    def labels(self, file: PathLike, *, encoding: str = "utf-8", replace: bool = False) -> pl.DataFrame:
        """Import labelled pairs, a review sheet or a SKOS file.

        Returns how many pairs each relation has and how many of them the corpus knows, or for a sheet `precision()`.
        """
        from relsim.stages import labelling

        with self._open(write=True) as warehouse:
            upkeep.refresh(warehouse, ["spellings"], self._progress)
            return labelling.load_labels(warehouse, Path(file), encoding, replace, self._progress)

    def clear_labels(self) -> None:
        """Forget all labels. The model is then as it was without them."""
        from relsim.stages import labelling

        with self._open(write=True) as warehouse:
            labelling.clear_labels(warehouse)

    def train(self) -> pl.DataFrame:
        """Fit the model on the labels, now and on every later build. Returns what it learned from."""
        from relsim.stages import labelling

        with self._open(write=True) as warehouse:
            return labelling.train(warehouse, self._progress)

    def predict(self, pairs: Pairs, *, details: bool = False, encoding: str = "utf-8") -> pl.DataFrame:
        """`x, y, relation, score` for each pair, in order, and with `details` also `origin, inferred`.

        Where the corpus says nothing of a pair, its relation is "no evidence" and its score 0.
        """
        asked = as_pairs(pairs, encoding, labelled=False)
        with self._reading(*_MODEL) as warehouse:
            verdicts = explaining.verdicts(warehouse, asking.resolve_pairs(warehouse, asked))
        return verdicts if details else verdicts.drop("origin", "inferred")
