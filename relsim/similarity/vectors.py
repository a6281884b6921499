"""Word vectors: an SVD of positive PMI, for each kind of context."""

from collections.abc import Iterator

import polars as pl
from scipy.sparse import csr_array

from relsim.learn.vectors import cosine_quantiles, reduced_rows
from relsim.similarity.spaces import read_arrays
from relsim.warehouse.connection import Warehouse

_TERMS = 100_000
_FITTED_TERMS = 20_000
_FLOATS = pl.List(pl.Float32)


def word_vectors(warehouse: Warehouse, counts: str, contexts: int) -> Iterator[pl.DataFrame]:
    schema = pl.Schema({"term_id": pl.Int32(), "vector": _FLOATS, "is_fitted": pl.Boolean()})
    yield schema.to_frame()
    cells = warehouse.query("vector_cells", counts=counts, terms=_TERMS, contexts=contexts)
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


def vector_quantiles(warehouse: Warehouse, table: str) -> Iterator[pl.DataFrame]:
    schema = pl.Schema({"term_id": pl.Int32(), "quantiles": _FLOATS})
    yield schema.to_frame()
    term_ids, vectors = read_arrays(warehouse, table, "vector", "terms")
    if len(term_ids):
        _, fitted = read_arrays(warehouse, table, "vector", warehouse.table(table, "term_id", is_fitted=True))
        quantiles = cosine_quantiles(vectors[:-1], fitted[:-1], warehouse.resources.threads)
        yield pl.DataFrame({"term_id": term_ids, "quantiles": quantiles}).cast(schema)
