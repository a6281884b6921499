"""The answer to `similar WORD`."""

from collections.abc import Callable
from typing import NamedTuple

import polars as pl

from relsim.progress import Progress
from relsim.similarity.constants import SCORE_NEEDS
from relsim.terms.lookup import commoner_homograph, find_term
from relsim.warehouse.connection import Warehouse

Term = tuple[int, str, str]  # Its id, spelling and part of speech.
WORD_MEASURES = ("overlap", "cosine", "jaccard", "weeds_prec", "clarke_de", "inv_cl")


class FusedMeasure(NamedTuple):
    needs: tuple[str, ...]  # The steps that it reads.
    scores: Callable[[Warehouse, pl.DataFrame], pl.DataFrame]  # As `fused_scores`.


def _default_scores(warehouse: Warehouse, pairs: pl.DataFrame) -> pl.DataFrame:
    # A plain look-up reads stored scores, and should not wait for numpy.
    from relsim.similarity.score import default_scores

    return default_scores(warehouse, pairs)


DEFAULT_MEASURE = FusedMeasure(SCORE_NEEDS, _default_scores)


def measure_name(text: str) -> str:
    name = text.lower().replace("-", "_")
    return next((measure for measure in WORD_MEASURES if measure.replace("_", "") == name), name)


def term_to_compare(warehouse: Warehouse, word: str, pos: str | None, progress: Progress) -> Term:
    term = find_term(warehouse, word, pos)
    if pos is None and (commoner := commoner_homograph(warehouse, term[0])):
        progress.note(f"This is the noun {term[1]!r}. The {commoner} is commoner: --pos {commoner} shows it.")
    return term


def fused_terms(
    warehouse: Warehouse, found: Term, measure: FusedMeasure, parts: bool, limit: int, progress: Progress
) -> pl.DataFrame:
    """The nearest terms by a fused score. Any but the default one ranks the default one's neighbours anew."""
    term_id, term, _ = found
    rows = warehouse.query("fused_terms", term_id=term_id)
    if limit > len(rows) == warehouse.params()["similar_per_word"]:
        progress.note(f"Each word has {len(rows)} neighbours. The parameter similar_per_word sets that.")
    if measure is not DEFAULT_MEASURE or parts:
        scores = measure.scores(warehouse, rows).cast(pl.Float64)
        rows = rows.with_columns(scores.drop("score") if measure is DEFAULT_MEASURE else scores)
    shares = rows.columns[4:] if parts else []
    rows = rows.with_columns(term=pl.lit(term))
    best = ranked(rows.select("term", "neighbour", "score"), limit)
    return best.join(rows.select("neighbour", *shares), on="neighbour", maintain_order="left")


def similar_terms(warehouse: Warehouse, found: Term, measure: str, limit: int) -> pl.DataFrame:
    _, term, pos = found
    if measure == "overlap":
        return warehouse.query("similar_terms", term=term, pos=pos, limit=limit)
    rows = warehouse.table("word_similarity", term=term, pos=pos)
    return ranked(rows.select("term", "neighbour", measure), limit)


def ranked(rows: pl.DataFrame, limit: int) -> pl.DataFrame:
    """The best rows by the last column. Ties go by the alphabet."""
    *names, measure = rows.columns
    best = rows.sort(measure, *names, descending=[True] + [False] * len(names)).head(limit)
    return best.with_columns(rank=pl.int_range(1, pl.len() + 1))
