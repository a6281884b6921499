"""Word and pair similarity, and the bootstrap that feeds the paper's fused score."""

from pathlib import Path

import polars as pl

from relsim.errors import RelsimError
from relsim.project.base import Pairs, PathLike, ProjectBase, as_pairs, name_of
from relsim.stages import asking, lookups, upkeep
from relsim.stages.fusion_weights import MEASURES, VECTORS, weights_of
from relsim.warehouse.connection import Warehouse

_SPELLINGS = {"weedsprec": "weeds_prec", "clarkede": "clarke_de", "invcl": "inv_cl"}


class SimilarityMethods(ProjectBase):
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
        measure = measure.lower().replace("-", "_")
        measure = _SPELLINGS.get(measure, measure)
        if parts and (y is not None or measure not in MEASURES):
            raise RelsimError("Only a fused score between words has parts: the measures default and fuse.")
        if y is not None:
            model = "asked_neighbours" if measure == "svo" else "pattern_cells"
            with self._reading_for(model, also=["pair_measures"]) as warehouse:
                return lookups.similar_pairs(warehouse, x, y, measure.replace("default", "overlap"), limit)
        if measure in MEASURES:
            with self._reading("spellings", "similarities", *MEASURES[measure]) as warehouse:
                return lookups.fused_terms(
                    warehouse, self._term(warehouse, x, pos), measure, parts, limit, self._progress
                )
        with self._reading("spellings", "thesaurus", "word_similarity") as warehouse:
            return lookups.similar_terms(warehouse, self._term(warehouse, x, pos), measure, limit)

    def _term(self, warehouse: Warehouse, word: str, pos: str | None) -> tuple[int, str, str]:
        term = asking.find_term(warehouse, word, pos)
        if pos is None and (commoner := asking.commoner_reading(warehouse, term[0])):
            self._progress.note(f"This is the noun {term[1]!r}. The {commoner} is commoner: --pos {commoner} shows it.")
        return term

    def bootstrap(
        self, seeds: Pairs | None = None, *, own: bool = False, limit: int = 10, encoding: str = "utf-8"
    ) -> pl.DataFrame:
        """Grow seed pairs into patterns and more pairs. Returns the strongest instances of each relation.

        It starts from `seeds`, or from those last given. With `own`, or if none ever were, from our surest relations.
        """
        from relsim.stages.relation_seeds import load_seeds

        if seeds is not None or own:
            pairs = None if seeds is None else as_pairs(seeds, encoding, labelled=False)
            with self._open(write=True) as warehouse:
                upkeep.refresh(warehouse, ["spellings"], self._progress)
                load_seeds(warehouse, pairs, name_of(seeds), self._progress)
        with self._reading("relation_patterns", "relation_instances") as warehouse:
            return warehouse.query("strongest_instances", limit=limit)

    def evaluate_similarity(self, file: PathLike, *, measure: str = "default", encoding: str = "utf-8") -> pl.DataFrame:
        """Spearman's correlation between what `similar` ranks by and a file's scores: `spearman, pairs, covered`."""
        from relsim.stages import ranking
        from relsim.text.gold_files import read_scored_pairs

        weights_of(measure)
        pairs = read_scored_pairs(Path(file), encoding)
        with self._reading("spellings", *MEASURES[measure]) as warehouse:
            return ranking.evaluate_similarity(warehouse, pairs, measure)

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
        from relsim.stages import ranking
        from relsim.text.gold_files import read_levels

        thesaurus, tag = read_levels(Path(file), encoding), asking.part_of_speech(pos)
        with self._reading("spellings", "word_features", *MEASURES["default"], *MEASURES["fuse"]) as warehouse:
            return ranking.evaluate_ranking(warehouse, thesaurus, tag, targets, min_count)

    def export_vectors(self, path: PathLike) -> None:
        """Write the word vectors in word2vec's format: binary if the name ends in .bin, and text otherwise."""
        from relsim.stages import thesauri

        with self._reading(*VECTORS) as warehouse:
            thesauri.export_vectors(warehouse, Path(path))
