"""The taxonomy, its review, and the files that carry it to other tools."""

from pathlib import Path

import polars as pl

from relsim.project.base import Pairs, PathLike, ProjectBase, as_pairs, name_of
from relsim.stages import lookups, taxonomy

_SENTENCES = ("relation_sentences", "taxonomy")


class TaxonomyMethods(ProjectBase):
    def tree(self, term: str | None = None, *, depth: int = 2, limit: int = 15) -> pl.DataFrame:
        """A branch of the taxonomy, or its top: `term, depth, parent, score, children`, in reading order.

        The term's broader terms come first, with the depth -1. `limit` is the most children shown of each term.
        """
        with self._reading("spellings", "taxonomy") as warehouse:
            return taxonomy.branch(warehouse, term, depth, limit)

    def changes(self, *, limit: int | None = None) -> pl.DataFrame:
        """The relations that came and went with the last change: `x, y, relation, change, score`."""
        with self._reading("relation_changes") as warehouse:
            return warehouse.query("strongest_changes", limit=limit)

    def precision(self) -> pl.DataFrame:
        """What the review's decisions imply: `relation, reviewed, accepted, precision, expected`."""
        with self._reading("review_precision") as warehouse:
            return warehouse.table("review_precision")

    def export_review(
        self, path: PathLike, *, relation: str | None = None, limit: int = 200, random: bool = False
    ) -> int:
        """Write the relations most worth checking, or a `random` sample, as .xlsx or .csv. Returns their number."""
        from relsim.stages import exports

        exports.check_suffix(Path(path), ".xlsx", ".csv")
        with self._reading(*_SENTENCES) as warehouse:
            return exports.export_review(
                warehouse, Path(path), lookups.known_relation(warehouse, relation), limit, random
            )

    def export_relations(self, path: PathLike) -> int:
        """Write each relation with its best sentence, as .csv, .tsv or .parquet. Returns their number."""
        from relsim.stages import exports

        exports.check_suffix(Path(path), ".csv", ".tsv", ".parquet")
        with self._reading(*_SENTENCES) as warehouse:
            return exports.export_relations(warehouse, Path(path))

    def export_graphml(self, path: PathLike) -> int:
        """Write the relations as a directed graph from x to y. Returns the number of edges."""
        from relsim.stages import exports

        with self._reading("taxonomy") as warehouse:
            return exports.export_graphml(warehouse, Path(path))

    def export_skos(self, path: PathLike, *, base: str | None = None) -> int:
        """Write the taxonomy as SKOS in Turtle, with URIs that start with `base`. Returns the number of concepts."""
        from relsim.stages import exports

        exports.check_suffix(Path(path), ".ttl")
        with self._reading(*_SENTENCES, "partonomy", "term_variants") as warehouse:
            return exports.export_skos(warehouse, Path(path), base or exports.DEFAULT_BASE)

    def report(self, path: PathLike, *, evaluate: Pairs | None = None, encoding: str = "utf-8") -> None:
        """Write one HTML page that works offline. With `evaluate`, it also scores the model on those labelled pairs."""
        from relsim.stages import explaining, report, training
        from relsim.stages.labelling import consistent_terms
        from relsim.warehouse.export import check_writable

        check_writable(Path(path), self.path)
        gold = None if evaluate is None else as_pairs(evaluate, encoding, labelled=True)
        with self._reading(*report.NEEDS, *training.MODEL) as warehouse:
            if gold is not None:
                gold = consistent_terms(warehouse, gold, name_of(evaluate), self._progress)
                gold = explaining.verdicts(warehouse, gold).with_columns(gold=gold["relation"])
            report.write_report(warehouse, Path(path), gold)
