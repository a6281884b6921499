"""Loading the pairs from which the bootstrap starts."""

from collections.abc import Iterator

import polars as pl

from relsim.errors import RelsimError
from relsim.papers.sun.measures import RELATIONS, SIBLING
from relsim.progress import Progress, note_some
from relsim.readers.pairs import likely_slip
from relsim.relation_types import COHYPONYM, UNRELATED
from relsim.terms.lookup import resolve_pairs
from relsim.warehouse.build import changing_inputs
from relsim.warehouse.connection import Warehouse


def load_seeds(warehouse: Warehouse, pairs: pl.DataFrame | None, source: str, progress: Progress) -> None:
    """Store the usable seeds in place of any earlier ones, and report the rest. None goes back to our own."""
    usable = None if pairs is None else _usable(warehouse, pairs, source, progress)
    with changing_inputs(warehouse):
        warehouse.delete("bootstrap_pairs")
        if usable is not None:
            warehouse.append("bootstrap_pairs", usable.select("x", "y", "relation", "x_pos", "y_pos"))


def _usable(warehouse: Warehouse, pairs: pl.DataFrame, source: str, progress: Progress) -> pl.DataFrame:
    pairs = resolve_pairs(warehouse, pairs).with_columns(pl.col("relation").fill_null("").replace(COHYPONYM, SIBLING))
    faults = {name: _fault(name, count) for name, count in pairs["relation"].value_counts().iter_rows()}
    unknown = [
        pl.when(pl.col(f"{side}_id").is_null()).then(pl.format("the corpus has no word '{}'", side)) for side in "xy"
    ]
    pairs = pairs.with_columns(
        fault=pl.coalesce(pl.col("relation").replace_strict(faults, return_dtype=pl.String), *unknown)
    )
    faulty = pairs.drop_nulls("fault")
    notes = (
        f"{source}:{line}: {fault}. The seed is left out." for line, fault in faulty.select("line", "fault").rows()
    )
    note_some(progress, notes, f"{source}: {len(faulty):,} of {len(pairs):,} seeds are left out in all.")
    if len(faulty) == len(pairs):
        raise RelsimError(f"None of the seeds in {source} can be used, so the earlier ones stay.")
    return pairs.filter(pl.col("fault").is_null())


def _fault(relation: str, count: int) -> str | None:
    """Why this is neither one of the paper's relations nor one of the user's own."""
    if relation in RELATIONS:
        return None
    if relation in ("", UNRELATED):
        return "it names no relation"
    if close := likely_slip(relation, [*RELATIONS, COHYPONYM]):
        return f"the relation {relation!r} is unknown, and looks like a slip for {close!r}"
    return f"the relation {relation!r} is unknown, and one of your own needs two seeds or more" if count < 2 else None


def bootstrap_pair_ids(warehouse: Warehouse) -> Iterator[pl.DataFrame]:
    pairs = resolve_pairs(warehouse, warehouse.table("bootstrap_pairs"))
    yield pairs.filter(pl.col("x_id") != pl.col("y_id")).select("x_id", "y_id", "relation")
