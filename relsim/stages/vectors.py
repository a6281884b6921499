"""Word vectors: an SVD of positive PMI, for each kind of context."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

import polars as pl

from relsim.warehouse.connection import Warehouse
from relsim.warehouse.steps import Step

_TERMS = 100_000
_CONTEXTS = 100_000
# Each space's table of counts, and the query that reads them from it.
SPACES = {
    "dependency": ("word_contexts", "select term_id, context_id, n from word_contexts"),
    "window": ("window_counts", "select term_id, other_id as context_id, n from window_counts"),
    "coordination": ("coordination_counts", "select term_id, other_id as context_id, n from coordination_counts"),
}


def _vectors(counts: str, warehouse: Warehouse) -> Iterator[pl.DataFrame]:
    from scipy.sparse import csr_array

    from relsim.learn.vectors import reduced_rows

    schema = pl.Schema({"term_id": pl.Int32(), "vector": pl.List(pl.Float32)})
    yield schema.to_frame()
    with warehouse.temporary("counts", counts, kind="view"):
        cells = warehouse.query("vector_cells", terms=_TERMS, contexts=_CONTEXTS)
    if len(cells):
        places = cells["term_id"].rank("dense").to_numpy() - 1, cells["column"].to_numpy()
        vectors = reduced_rows(csr_array((cells["value"].to_numpy(), places)), int(warehouse.params()["dimensions"]))
        yield pl.DataFrame({"term_id": cells["term_id"].unique().sort(), "vector": vectors}).cast(schema)


STAGES = [
    Step(
        f"{space}_vectors",
        "table",
        f"A vector of unit length for each of the commonest terms, from {table}. Key: term_id.",
        reads=(table,),
        params=("dimensions",),
        run=partial(_vectors, counts),
        code=(Path(__file__), Path(__file__).parent.parent / "learn" / "vectors.py"),
    )
    for space, (table, counts) in SPACES.items()
]
