"""The answer to `explain`."""

import polars as pl

from relsim.relation_types import HYPERNYM
from relsim.relations.constants import PAIR
from relsim.relations.predict import predictions
from relsim.relations.request import PathRequest
from relsim.terms.lookup import one_pair, sentences_with_pairs
from relsim.warehouse.connection import Warehouse

_SENTENCES_WITHOUT_PATH = 3
_SUPPORTING_PAIRS = 3
_REASONS = pl.Schema(
    {"pattern": pl.String(), "n": pl.Int32(), "weight": pl.Float64(), "example": pl.Int32(), "reason": pl.String()}
)
_LINKS = {
    "x is similar": "{x} is like {other_x}, and a sentence states it of ({other_x}, {y})",
    "y is similar": "{y} is like {other_y}, and a sentence states it of ({x}, {other_y})",
    "y is its head": "{y} is the head of {other_y}, and a sentence states it of ({x}, {other_y})",
    "x is its head": "{other_x} is the head of {x}, and a sentence states it of ({other_x}, {y})",
}


def explain(warehouse: Warehouse, x_word: str, y_word: str, limit: int) -> pl.DataFrame:
    """The pair's prediction, beside each reason for it and a sentence that shows that reason."""
    pair = one_pair(warehouse, x_word, y_word)
    prediction = predictions(warehouse, pair)
    _, _, x_id, y_id = pair.row(0)
    relation = prediction["relation"].item()
    parts = _inferences(warehouse, pair, relation) if prediction["inferred"].item() else []
    if prediction["origin"].item() == "label":
        parts = [pl.DataFrame({"reason": "you labelled it"})]
    own = [_seed_matches(warehouse, x_id, y_id, relation), _paths(warehouse, x_id, y_id, relation, limit)]
    if not any(map(len, own)) and not any("example" in part for part in parts):
        # No path joins them, but the user can still read where they co-occur.
        ends = pair.select(a_id=pl.min_horizontal(PAIR), b_id=pl.max_horizontal(PAIR))
        cooccurrences = sentences_with_pairs(warehouse, ends).select(example="ordinal")
        own = [cooccurrences.sort("example").head(_SENTENCES_WITHOUT_PATH)]
    reasons = pl.concat([_REASONS.to_frame(), *parts, *own], how="diagonal_relaxed").head(limit).cast(_REASONS)
    sentences = warehouse.query("example_sentences", ordinals=reasons["example"].drop_nulls().to_list() or [0])
    shown = reasons.join(sentences, on="example", how="left", maintain_order="left")
    rows = prediction.join(shown.clear(1) if shown.is_empty() else shown, how="cross", maintain_order="right")
    columns = ["pattern", "n", "weight", "sentence", "source", "line", "page", "inferred", "reason"]
    return rows.select("x", "y", "relation", "score", *columns)


def _paths(warehouse: Warehouse, x_id: int, y_id: int, relation: str, limit: int) -> pl.DataFrame:
    a_id, b_id = sorted((x_id, y_id))
    if warehouse.count("common_nouns", term_id=[a_id, b_id]) == 2:
        rows = warehouse.table("path_counts", a_id=a_id, b_id=b_id)
    else:
        rows = PathRequest.of(warehouse, pl.DataFrame({"x_id": x_id, "y_id": y_id})).other_paths
    paths = rows["path"].unique().to_list() or [""]
    return warehouse.query("weighed_paths", shown=rows, x_id=x_id, relation=relation, paths=paths, limit=limit)


def _seed_matches(warehouse: Warehouse, x_id: int, y_id: int, relation: str) -> pl.DataFrame:
    return warehouse.query("own_seed_matches", x_id=x_id, y_id=y_id, relation=relation)


def _inferences(warehouse: Warehouse, pair: pl.DataFrame, relation: str) -> list[pl.DataFrame]:
    x, y, x_id, y_id = pair.row(0)
    if relation == HYPERNYM and len(heads := warehouse.table("term_heads", "example", term_id=x_id, head_id=y_id)):
        return [heads.with_columns(reason=pl.lit(f"{y} is the head of {x}"))]
    supporting_pairs = warehouse.query(
        "supporting_pairs", x_id=x_id, y_id=y_id, relation=relation, limit=_SUPPORTING_PAIRS
    )
    reasons = [
        _paths(warehouse, other_x_id, other_y_id, relation, 1).with_columns(
            reason=pl.lit(_LINKS[link].format(x=x, y=y, other_x=other_x, other_y=other_y))
        )
        for other_x_id, other_y_id, other_x, other_y, link in supporting_pairs.iter_rows()
    ]
    return reasons or [pl.DataFrame({"reason": f"{x} and {y} are used as such pairs are, by their word vectors"})]
