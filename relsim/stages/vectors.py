"""Word vectors: an SVD of positive PMI, for each kind of context."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

import polars as pl

from relsim.warehouse.connection import Warehouse
from relsim.warehouse.steps import Step

_TERMS = 100_000
_FITTED_TERMS = 20_000
# Each space's table of counts, the query that reads them from it, and how many contexts are worth their time.
SPACES = {
    "dependency": ("arc_contexts", "select * from arc_contexts", 120_000),
    "window": ("window_contexts", "select *, '' as label from window_contexts", 20_000),
    "coordination": ("coordination_counts", "select *, '' as label from coordination_counts", 50_000),
}


def _vectors(counts: str, contexts: int, warehouse: Warehouse) -> Iterator[pl.DataFrame]:
    from scipy.sparse import csr_array

    from relsim.learn.vectors import reduced_rows

    schema = pl.Schema({"term_id": pl.Int32(), **dict.fromkeys(["vector", "levels"], pl.List(pl.Float32))})
    yield schema.to_frame()
    with warehouse.temporary("counts", counts, kind="view"):
        cells = warehouse.query("vector_cells", terms=_TERMS, contexts=contexts)
    if len(cells):
        places = cells["term_id"].rank("dense").to_numpy() - 1, cells["column"].to_numpy()
        matrix = csr_array((cells["value"].to_numpy(), places))
        vectors, levels = reduced_rows(
            matrix, int(warehouse.params()["dimensions"]), _FITTED_TERMS, warehouse.resources.array_threads
        )
        yield pl.DataFrame({"term_id": cells["term_id"].unique().sort(), "vector": vectors, "levels": levels}).cast(
            schema
        )


STAGES = [
    Step(
        f"{space}_vectors",
        "table",
        f"Unit vectors from {table}. A term's levels are its cosines with ever nearer terms. Key: term_id.",
        reads=(table, "terms"),
        params=("dimensions",),
        run=partial(_vectors, counts, contexts),
        code=(Path(__file__), Path(__file__).parent.parent / "learn" / "vectors.py"),
    )
    for space, (table, counts, contexts) in SPACES.items()
]
