"""Reading a branch of the taxonomy."""

import polars as pl

from relsim.terms.lookup import find_term
from relsim.warehouse.connection import Warehouse

_BRANCH = {"term": pl.String, "depth": pl.Int64, "parent": pl.String, "score": pl.Float64, "children": pl.Int64}


def branch(warehouse: Warehouse, word: str | None, depth: int, limit: int) -> pl.DataFrame:
    """Rows in reading order. The term has the depth 0, its broader terms -1, and its narrower ones 1 and more."""
    if word is None:
        roots, rows = warehouse.query("top_concepts", limit=limit)["term"].to_list(), []
    else:
        roots = [word if warehouse.query("is_in_taxonomy", term=word).item() else find_term(warehouse, word)[1]]
        above = warehouse.query("broader_terms", term=roots[0])
        rows = [(term, -1, None, score, None) for term, score in above.iter_rows()]
    below: dict[str, list[tuple[str, float, int]]] = {}
    level = roots
    for _ in range(depth):
        if not (level := [term for term in level if term not in below]):
            break
        for broader, *child in warehouse.query("branches", terms=level).iter_rows():
            below.setdefault(broader, []).append(tuple(child))
        level = [child for term in level for child, _, children in below.get(term, [])[:limit] if children]
    # A term with several parents is unfolded under the first only, or the rows could double at each level.
    unfolded = set()
    pending: list[tuple[str, int, str | None, float | None, int | None]]
    pending = [(term, 0, None, None, len(below.get(term, []))) for term in reversed(roots)]
    while pending:
        rows.append(row := pending.pop())  # type: ignore[arg-type]
        term, level_of = row[:2]
        if level_of < depth and term not in unfolded:
            unfolded.add(term)
            pending += [(c, level_of + 1, term, score, n) for c, score, n in reversed(below.get(term, [])[:limit])]
    return pl.DataFrame(rows, _BRANCH, orient="row")
