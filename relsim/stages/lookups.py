"""The answers to `similar`, `relations`, `explain` and `predict`."""

import polars as pl

from relsim.errors import RelsimError, unknown
from relsim.stages.asking import asking_model, find_term, resolve_pairs
from relsim.stages.training import UNRELATED
from relsim.warehouse.connection import Warehouse

_SENTENCES_WITHOUT_PATTERN = 3


def similar_terms(warehouse: Warehouse, word: str, pos: str | None, limit: int) -> pl.DataFrame:
    _, term, pos = find_term(warehouse, word, pos)
    return warehouse.query("similar_terms", term=term, pos=pos, limit=limit)


def similar_pairs(warehouse: Warehouse, x: str, y: str, limit: int) -> pl.DataFrame:
    x_id, y_id = (find_term(warehouse, word)[0] for word in (x, y))
    return warehouse.query("similar_pairs", x_id=x_id, y_id=y_id, limit=limit)


def relations(warehouse: Warehouse, word: str | None, relation: str | None, limit: int) -> pl.DataFrame:
    term = None if word is None else find_term(warehouse, word)[1]
    if relation is not None:
        names = "select relation from coefficients union select relation from labels union select relation from seeds"
        known = set(warehouse.frame(names).to_series()) - {UNRELATED}
        if relation not in known:
            raise unknown("relation", relation, known)
    return warehouse.query("relations_of", term=term, relation=relation, limit=limit)


def predict(warehouse: Warehouse, pairs: pl.DataFrame) -> pl.DataFrame:
    """`x, y, relation, score` for each row. A pair with no evidence is unrelated with a score of 0."""
    pairs = resolve_pairs(warehouse, pairs)
    with asking_model(warehouse, pairs):
        return _with_verdicts(warehouse, pairs.drop("relation")).select("x", "y", "relation", "score")


def _with_verdicts(warehouse: Warehouse, pairs: pl.DataFrame) -> pl.DataFrame:
    verdicts = warehouse.frame("select * from verdicts semi join asked_pairs using (x_id, y_id)")
    return pairs.join(verdicts, on=["x_id", "y_id"], how="left", maintain_order="left").with_columns(
        pl.col("relation").fill_null(UNRELATED), pl.col("score").fill_null(0)
    )


def explain(warehouse: Warehouse, x_word: str, y_word: str, limit: int) -> pl.DataFrame:
    """The pair's verdict, beside each of the patterns that weigh most for it and a sentence that shows it."""
    (x_id, x, _), (y_id, y, _) = find_term(warehouse, x_word), find_term(warehouse, y_word)
    if x_id == y_id:
        raise RelsimError(f"{x_word!r} and {y_word!r} are the same term. Name two different ones.")
    pair = pl.DataFrame({"x": x, "y": y, "x_id": x_id, "y_id": y_id}).cast({pl.Int64: pl.Int32})
    with asking_model(warehouse, pair):
        verdict = _with_verdicts(warehouse, pair).select("x", "y", "relation", "score")
        patterns = warehouse.query("weighed_patterns", relation=verdict["relation"].item(), limit=limit)
        if patterns.is_empty():
            # No pattern joins them, but the user can still read where they meet.
            with warehouse.temporary("wanted", "select a_id, b_id from asked_pairs"):
                meetings = warehouse.query("sentences_with_pairs").select(example="ordinal")
            patterns = pl.concat([patterns, meetings.sort("example").head(_SENTENCES_WITHOUT_PATTERN)], how="diagonal")
    sentences = warehouse.query("example_sentences", ordinals=patterns["example"].to_list())
    shown = patterns.join(sentences, on="example", maintain_order="left").drop("example")
    return verdict.join(shown.clear(1) if shown.is_empty() else shown, how="cross", maintain_order="right")
