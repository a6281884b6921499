"""Word vectors: an SVD of positive PMI, for each kind of context."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

import polars as pl

from relsim.warehouse.connection import Warehouse
from relsim.warehouse.steps import Step

_TERMS = 100_000
_FITTED_TERMS = 20_000
_FLOATS = pl.List(pl.Float32)
# Each space's table of counts, the query that reads them from it, and how many contexts are worth their time.
SPACES = {
    "dependency": ("arc_contexts", "select * from arc_contexts", 120_000),
    "window": ("window_contexts", "select *, '' as label from window_contexts", 20_000),
    "coordination": ("coordination_counts", "select *, '' as label from coordination_counts", 50_000),
}


def _vectors(counts: str, contexts: int, warehouse: Warehouse) -> Iterator[pl.DataFrame]:
    from scipy.sparse import csr_array

    from relsim.learn.vectors import reduced_rows

    schema = pl.Schema({"term_id": pl.Int32(), "vector": _FLOATS, "is_fitted": pl.Boolean()})
    yield schema.to_frame()
    with warehouse.temporary("counts", counts, kind="view"):
        cells = warehouse.query("vector_cells", terms=_TERMS, contexts=contexts)
    if len(cells):
        term_ids = cells["term_id"].unique().sort()
        places = term_ids.search_sorted(cells["term_id"]).cast(pl.Int32).to_numpy(), cells["column"].to_numpy()
        matrix = csr_array((cells["value"].to_numpy(), places))
        del cells, places
        dimensions = int(warehouse.params()["dimensions"])
        vectors, is_fitted = reduced_rows(matrix, dimensions, _FITTED_TERMS, warehouse.resources.threads)
        # DuckDB stores short decimals in a third of the room.
        vectors = vectors.round(4)
        yield pl.DataFrame({"term_id": term_ids, "vector": vectors, "is_fitted": is_fitted}).cast(schema)


def _levels(table: str, warehouse: Warehouse) -> Iterator[pl.DataFrame]:
    from relsim.learn.vectors import cosine_levels
    from relsim.stages.parts import read_arrays

    schema = pl.Schema({"term_id": pl.Int32(), "levels": _FLOATS})
    yield schema.to_frame()
    term_ids, vectors = read_arrays(warehouse, table, "vector")
    if len(term_ids):
        _, fitted = read_arrays(warehouse, table, "vector", "where is_fitted")
        levels = cosine_levels(vectors, fitted, warehouse.resources.threads)
        yield pl.DataFrame({"term_id": term_ids, "levels": levels}).cast(schema)


_CODE = (Path(__file__), Path(__file__).parent.parent / "learn" / "vectors.py")
STAGES = [
    step
    for space, (table, counts, contexts) in SPACES.items()
    for step in (
        Step(
            f"{space}_vectors",
            "table",
            f"Unit vectors from {table}. The terms with the most contexts shape the space. Key: term_id.",
            reads=(table, "terms"),
            params=("dimensions",),
            run=partial(_vectors, counts, contexts),
            code=_CODE,
        ),
        Step(
            f"{space}_levels",
            "table",
            f"Each term's cosines with ever nearer terms of {space}_vectors. Key: term_id.",
            reads=(f"{space}_vectors",),
            run=partial(_levels, f"{space}_vectors"),
            code=_CODE,
        ),
    )
]
