"""The answers to `similar` and `relations`."""

import polars as pl

from relsim.errors import RelsimError, unknown
from relsim.progress import Progress
from relsim.stages.asking import asking_for, find_term
from relsim.stages.fusion import fused_scores
from relsim.stages.fusion_weights import MEASURES
from relsim.stages.model_names import UNRELATED
from relsim.warehouse.build import aside
from relsim.warehouse.connection import Warehouse

Term = tuple[int, str, str]  # Its id, spelling and part of speech.
WORD_MEASURES = ("overlap", "cosine", "jaccard", "weeds_prec", "clarke_de", "inv_cl")
PAIR_MEASURES = ("overlap", "cosine", "jaccard", "svo")


def fused_terms(
    warehouse: Warehouse, asked: Term, measure: str, parts: bool, limit: int, progress: Progress
) -> pl.DataFrame:
    """The nearest terms by a fused score. Any but the default one ranks the default one's neighbours anew."""
    term_id, term, _ = asked
    rows = warehouse.query("fused_terms", term_id=term_id)
    if limit > len(rows) == warehouse.params()["similar_per_word"]:
        progress.note(f"Each word has {len(rows)} neighbours. The parameter similar_per_word sets that.")
    if measure != "default" or parts:
        scores = fused_scores(warehouse, rows, measure).cast(pl.Float64)
        rows = rows.with_columns(scores.drop("score") if measure == "default" else scores)
    shares = rows.columns[4:] if parts else []
    rows = rows.with_columns(term=pl.lit(term))
    ranked = _ranked(rows.select("term", "neighbour", "score"), limit)
    return ranked.join(rows.select("neighbour", *shares), on="neighbour", maintain_order="left")


def similar_terms(warehouse: Warehouse, asked: Term, measure: str, limit: int) -> pl.DataFrame:
    if measure not in WORD_MEASURES:
        raise unknown("measure between words", measure, [*MEASURES, *WORD_MEASURES])
    _, term, pos = asked
    if measure == "overlap":
        return warehouse.query("similar_terms", term=term, pos=pos, limit=limit)
    rows = warehouse.frame("select * from word_similarity where term = $term and pos = $pos", term=term, pos=pos)
    return _ranked(rows.select("term", "neighbour", measure), limit)


def similar_pairs(warehouse: Warehouse, x_word: str, y_word: str, measure: str, limit: int) -> pl.DataFrame:
    """The nearest candidate pairs by their patterns, or with the measure `svo` by the verbs that join them."""
    if measure not in PAIR_MEASURES:
        raise unknown("measure between pairs", measure, PAIR_MEASURES)
    pair = one_pair(warehouse, x_word, y_word)
    x, y, x_id, y_id = pair.row(0)
    measures = "select * from pair_measures where x_id = $x_id and y_id = $y_id"
    if measure == "svo":
        with asking_for(warehouse, pair, "asked_neighbours"):
            rows = warehouse.query("svo_neighbours", x=x, y=y)
    elif warehouse.value(
        "select count(*) from directed_pairs where x_id = $x_id and y_id = $y_id", x_id=x_id, y_id=y_id
    ):
        rows = warehouse.frame(measures, x_id=x_id, y_id=y_id)
    else:
        with asking_for(warehouse, pair, "pattern_cells"):
            features = warehouse.query("new_pair_features", x=x, y=y)
        with aside(warehouse, "pair_overlaps", "pair_measures", compared_features=features):
            rows = warehouse.frame(measures, x_id=x_id, y_id=y_id)
    return _ranked(rows.select("x", "y", "other_x", "other_y", measure), limit)


def _ranked(rows: pl.DataFrame, limit: int) -> pl.DataFrame:
    """The best rows by the last column. Ties go by the alphabet."""
    *names, measure = rows.columns
    best = rows.sort(measure, *names, descending=[True] + [False] * len(names)).head(limit)
    return best.with_columns(rank=pl.int_range(1, pl.len() + 1))


def one_pair(warehouse: Warehouse, x_word: str, y_word: str) -> pl.DataFrame:
    (x_id, x, _), (y_id, y, _) = find_term(warehouse, x_word), find_term(warehouse, y_word)
    if x_id == y_id:
        raise RelsimError(f"{x_word!r} and {y_word!r} are the same term. Name two different ones.")
    return pl.DataFrame({"x": x, "y": y, "x_id": x_id, "y_id": y_id}).cast({pl.Int64: pl.Int32})


def relations(warehouse: Warehouse, word: str | None, relation: str | None, limit: int) -> pl.DataFrame:
    term_id = None if word is None else find_term(warehouse, word)[0]
    return warehouse.query("relations_of", term_id=term_id, relation=known_relation(warehouse, relation), limit=limit)


def known_relation(warehouse: Warehouse, name: str | None) -> str | None:
    if name is None:
        return None
    from relsim.text.pair_files import relation_name

    names = "select relation from coefficients union select relation from labels union select relation from seeds"
    known = set(warehouse.frame(names).to_series()) - {UNRELATED}
    if relation_name(name) not in known:
        raise unknown("relation", relation_name(name), known)
    return relation_name(name)
