"""Loading the pairs from which the bootstrap starts."""

from collections.abc import Iterator

import polars as pl

from relsim.errors import RelsimError
from relsim.papers.sun.measures import RELATIONS
from relsim.progress import Progress
from relsim.readers.pairs import likely_slip
from relsim.terms.lookup import resolve_pairs
from relsim.warehouse.build import changing_inputs
from relsim.warehouse.connection import Warehouse

_NAMES = {
    "cohyponym": "sibling",
    "hypo": "hyponym",
    "holo": "holonym",
    **{f"instance_{relation}": relation for relation in ("hypernym", "hyponym")},
    **{
        f"{kind}_{relation}": relation
        for kind in ("part", "member", "substance")
        for relation in ("meronym", "holonym")
    },
}
_NOTES = 20


def load_seeds(warehouse: Warehouse, pairs: pl.DataFrame | None, source: str, progress: Progress) -> None:
    """Store the usable seeds in place of any earlier ones, and report the rest. None goes back to our own."""
    usable = None if pairs is None else _usable(warehouse, pairs, source, progress)
    with changing_inputs(warehouse):
        warehouse.delete("relation_seeds")
        if usable is not None:
            warehouse.append("relation_seeds", usable.select("x", "y", "relation", "x_pos", "y_pos"))


def _usable(warehouse: Warehouse, pairs: pl.DataFrame, source: str, progress: Progress) -> pl.DataFrame:
    pairs = resolve_pairs(warehouse, pairs).with_columns(pl.col("relation").fill_null("").replace(_NAMES))
    faults = {name: _fault(name, count) for name, count in pairs["relation"].value_counts().iter_rows()}
    unknown = [
        pl.when(pl.col(f"{side}_id").is_null()).then(pl.format("the corpus has no word '{}'", side)) for side in "xy"
    ]
    pairs = pairs.with_columns(
        fault=pl.coalesce(pl.col("relation").replace_strict(faults, return_dtype=pl.String), *unknown)
    )
    faulty = pairs.drop_nulls("fault")
    for line, fault in faulty.head(_NOTES).select("line", "fault").iter_rows():
        progress.note(f"{source}:{line}: {fault}. The seed is left out.")
    if len(faulty) > _NOTES:
        progress.note(f"{source}: {len(faulty):,} of {len(pairs):,} seeds are left out in all.")
    if len(faulty) == len(pairs):
        raise RelsimError(f"None of the seeds in {source} can be used, so the earlier ones stay.")
    return pairs.filter(pl.col("fault").is_null())


def _fault(relation: str, count: int) -> str | None:
    """Why this is neither one of the paper's relations nor one of the user's own."""
    if relation in RELATIONS:
        return None
    if relation in ("", "unrelated"):
        return "it names no relation"
    if close := likely_slip(relation, [*RELATIONS, "cohyponym"]):
        return f"the relation {relation!r} is unknown, and looks like a slip for {close!r}"
    return f"the relation {relation!r} is unknown, and one of your own needs two seeds or more" if count < 2 else None


def seeded_pairs(warehouse: Warehouse) -> Iterator[pl.DataFrame]:
    pairs = resolve_pairs(warehouse, warehouse.table("relation_seeds"))
    yield pairs.filter(pl.col("x_id") != pl.col("y_id")).select("x_id", "y_id", "relation")
