"""Word vectors: an SVD of positive PMI over dependency contexts."""

from collections.abc import Iterator
from pathlib import Path

import polars as pl

from relsim.warehouse.connection import Warehouse
from relsim.warehouse.steps import Step

_TERMS = 120_000
_CONTEXTS = 150_000


def _word_vectors(warehouse: Warehouse) -> Iterator[pl.DataFrame]:
    from scipy.sparse import csr_array

    from relsim.learn.vectors import reduced_rows

    schema = pl.Schema({"term_id": pl.Int32(), "vector": pl.List(pl.Float32)})
    yield schema.to_frame()
    cells = warehouse.query("vector_cells", terms=_TERMS, contexts=_CONTEXTS)
    if len(cells):
        places = cells["term_id"].rank("dense").to_numpy() - 1, cells["column"].to_numpy()
        vectors = reduced_rows(csr_array((cells["value"].to_numpy(), places)), int(warehouse.params()["dimensions"]))
        yield pl.DataFrame({"term_id": cells["term_id"].unique().sort(), "vector": vectors}).cast(schema)


STAGES = [
    Step(
        "word_vectors",
        "table",
        "A vector of unit length for each of the commonest terms. Key: term_id.",
        reads=("terms", "word_contexts"),
        params=("dimensions",),
        run=_word_vectors,
        code=(Path(__file__), Path(__file__).parent.parent / "learn" / "vectors.py"),
        on_demand=True,
    )
]
