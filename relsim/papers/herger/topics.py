"""LDA topics of pairs, over their patterns, and of words, over their dependency contexts."""

from collections.abc import Iterator

import polars as pl

from relsim.learn.topics import fit_topics, strongest_topics
from relsim.papers.herger.matrix import matrix_of
from relsim.papers.herger.request import asking
from relsim.warehouse.build import aside
from relsim.warehouse.connection import Warehouse

_DOCUMENTS = 10_000
_VOCABULARY = 4000
_CELLS = {
    "pairs": "select x_id, y_id, block, feature, 1 as value from pattern_cells",
    "words": """select term_id as x_id, term_id as y_id, label as block, cast(other_id as varchar) as feature,
        ceil(log2(n + 1)) as value from word_contexts semi join documents on term_id = x_id""",
}
_WEIGHTS = pl.Schema({"family": str, "topic": int, "block": str, "feature": str, "weight": float})
_STRONGEST = pl.Schema({"x_id": int, "y_id": int, "family": str, "topic": int, "share": float})


def topic_weights(warehouse: Warehouse) -> Iterator[pl.DataFrame]:
    yield _WEIGHTS.to_frame()
    topics = int(warehouse.params()["topics"])
    pairs, words = warehouse.query("topic_pairs", size=_DOCUMENTS), warehouse.query("topic_words", size=_DOCUMENTS)
    with asking(warehouse, pairs), aside(warehouse, "pattern_cells", documents=words):
        for (family, cells), rows in zip(_CELLS.items(), (pairs, words), strict=True):
            matrix = matrix_of(warehouse, rows, cells, min_pairs=2).commonest(_VOCABULARY)
            if matrix.X.nnz:
                for topic, weights in enumerate(fit_topics(matrix.X, topics)):
                    columns = matrix.columns.with_columns(family=pl.lit(family), topic=topic, weight=weights)
                    yield columns.select(_WEIGHTS.names()).cast(_WEIGHTS)


def strongest_topics_of(warehouse: Warehouse) -> Iterator[pl.DataFrame]:
    yield _STRONGEST.to_frame()
    pairs = warehouse.frame("select x_id, y_id from asked_pairs")
    words = warehouse.frame("select term_id as x_id, term_id as y_id from asked_terms")
    with aside(warehouse, documents=words):
        for (family, cells), rows in zip(_CELLS.items(), (pairs, words), strict=True):
            weights = warehouse.frame(
                "select * from topic_weights where family = $family order by topic, block, feature", family=family
            )
            columns = weights.filter(topic=0).select("block", "feature")
            matrix = matrix_of(warehouse, rows, cells, columns=columns)
            if matrix.X.nnz:
                components = weights["weight"].to_numpy().reshape(-1, len(columns))
                topic, share = strongest_topics(matrix.X[matrix.filled], components)
                found = rows.filter(matrix.filled).with_columns(family=pl.lit(family), topic=topic, share=share)
                yield found.cast(_STRONGEST)
