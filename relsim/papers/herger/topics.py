"""LDA topics of pairs, over their patterns, and of words, over their dependency contexts."""

from collections.abc import Iterator

import polars as pl

from relsim.learn.topics import fit_topics, strongest_topics
from relsim.papers.herger.matrix import matrix_of
from relsim.papers.herger.request import requesting
from relsim.relations.constants import PAIR
from relsim.warehouse.connection import Query, Warehouse

_DOCUMENTS = 10_000
_VOCABULARY = 4000
_WEIGHTS = pl.Schema({"family": str, "topic": int, "block": str, "feature": str, "weight": float})
_STRONGEST = pl.Schema({"x_id": int, "y_id": int, "family": str, "topic": int, "share": float})


def _documents(pairs: pl.DataFrame, words: pl.DataFrame) -> list[tuple[str, pl.DataFrame, Query]]:
    """Each family of topics, with its rows and their cells."""
    return [
        ("pairs", pairs, Query("topic_pair_cells", cells="pattern_cells")),
        ("words", words, Query("topic_word_cells", words=words)),
    ]


def topic_weights(warehouse: Warehouse) -> Iterator[pl.DataFrame]:
    yield _WEIGHTS.to_frame()
    topics = int(warehouse.params()["topics"])
    pairs, words = warehouse.query("topic_pairs", size=_DOCUMENTS), warehouse.query("topic_words", size=_DOCUMENTS)
    with requesting(warehouse, pairs, "pattern_cells"):
        for family, rows, cells in _documents(pairs, words):
            matrix = matrix_of(warehouse, rows, cells, min_pairs=2).commonest(_VOCABULARY)
            if matrix.X.nnz:
                for topic, weights in enumerate(fit_topics(matrix.X, topics)):
                    columns = matrix.columns.with_columns(family=pl.lit(family), topic=topic, weight=weights)
                    yield columns.select(_WEIGHTS.names()).cast(_WEIGHTS)


def strongest_topics_of(warehouse: Warehouse) -> Iterator[pl.DataFrame]:
    yield _STRONGEST.to_frame()
    pairs = warehouse.table("requested_pairs", *PAIR)
    words = warehouse.table("requested_terms").select(x_id="term_id", y_id="term_id")
    for family, rows, cells in _documents(pairs, words):
        weights = warehouse.table("topic_weights", family=family).sort("topic", "block", "feature")
        columns = weights.filter(topic=0).select("block", "feature")
        matrix = matrix_of(warehouse, rows, cells, columns=columns)
        if matrix.X.nnz:
            components = weights["weight"].to_numpy().reshape(-1, len(columns))
            topic, share = strongest_topics(matrix.X[matrix.filled], components)
            found = rows.filter(matrix.filled).with_columns(family=pl.lit(family), topic=topic, share=share)
            yield found.cast(_STRONGEST)
