"""Storing labels, from a file of pairs or a SKOS vocabulary."""

from collections.abc import Sequence
from pathlib import Path

import polars as pl

from relsim.errors import RelsimError
from relsim.progress import Progress
from relsim.readers.pairs import consistent_labels, given_pairs, in_stored_order, note_slip
from relsim.readers.skos import read_skos
from relsim.readers.term_lists import distinct_terms
from relsim.relation_types import HYPERNYM, STORED_AS, wording
from relsim.terms.lookup import resolve_pairs
from relsim.warehouse.build import changing_inputs
from relsim.warehouse.connection import Warehouse

# Decisions add up over many sheets, often of one name, so they belong to no file.
REVIEW = "review"


def consistent_terms(warehouse: Warehouse, pairs: pl.DataFrame, name: str, progress: Progress) -> pl.DataFrame:
    """As `consistent_labels`, with term ids added. Two inflections of one word are the same word."""
    keyed = _keyed(warehouse, pairs)
    return consistent_labels(keyed, name, progress, ["x_key", "y_key"]).drop("x_key", "y_key")


def _keyed(warehouse: Warehouse, pairs: pl.DataFrame) -> pl.DataFrame:
    keys = {
        f"{s}_key": pl.coalesce(pl.col(f"{s}_id").cast(pl.String), "?" + pl.col(s).str.to_lowercase()) for s in "xy"
    }
    return resolve_pairs(warehouse, pairs).with_columns(**keys)


def load_skos(warehouse: Warehouse, path: Path, encoding: str, replace: bool, progress: Progress) -> pl.DataFrame:
    terms, pairs = read_skos(path, encoding, warehouse.setting("language"))
    if not pairs:
        raise RelsimError(f"{path} has no skos:broader or skos:narrower. Load its terms with `relsim terms`.")
    links = given_pairs(pairs, labelled=True)
    return load_pairs(
        warehouse, links if replace else _undecided(warehouse, links, progress), path, replace, progress, terms
    )


def _undecided(warehouse: Warehouse, links: pl.DataFrame, progress: Progress) -> pl.DataFrame:
    """The links of pairs that no review has decided, in either order. A vocabulary does not overrule the user."""
    decided = _keyed(warehouse, warehouse.table("labels", source=REVIEW)).select("x_key", "y_key")
    decided = pl.concat([decided, decided.select(x_key="y_key", y_key="x_key")])
    rest = _keyed(warehouse, links).join(decided, on=decided.columns, how="anti", maintain_order="left")
    if len(rest) < len(links):
        progress.note(f"{len(links) - len(rest):,} link(s) join terms that you have reviewed. Your decisions stand.")
    return rest.select(links.columns)


def load_pairs(
    warehouse: Warehouse, pairs: pl.DataFrame, path: Path, replace: bool, progress: Progress, terms: Sequence[str] = ()
) -> pl.DataFrame:
    """Store a file's labels and terms. Returns `relation, pairs, in_corpus`."""
    turned = pairs.filter(pl.col("relation").is_in(list(STORED_AS)), pl.col("relation").is_first_distinct())
    for x, y, relation, line in turned.select("x", "y", "relation", "line").iter_rows():
        meaning = wording(x, y, relation)
        progress.note(
            f"{path}:{line} says that {meaning}. Such rows are stored as {STORED_AS[relation]}, with y first."
        )
    labels = checked_labels(warehouse, in_stored_order(pairs), path, progress)
    with changing_inputs(warehouse):
        store_labels(warehouse, labels, str(path.resolve()), replace, terms)
        warehouse.remember_file(path)
    known = pl.col("x_id").is_not_null() & pl.col("y_id").is_not_null()
    return labels.group_by("relation").agg(pairs=pl.len(), in_corpus=known.sum()).sort("relation")


def checked_labels(warehouse: Warehouse, pairs: pl.DataFrame, path: Path, progress: Progress) -> pl.DataFrame:
    labels = consistent_terms(warehouse, pairs, str(path), progress)
    for relation, line in labels.group_by("relation", maintain_order=True).agg(pl.min("line")).iter_rows():
        note_slip(relation, f"{path}:{line}", progress)
    return labels


def store_labels(
    warehouse: Warehouse, labels: pl.DataFrame, source: str, replace: bool, terms: Sequence[str] = ()
) -> None:
    """In place of the source's earlier ones, and of any other label of the same pairs. It needs a transaction."""
    # A phrase that the user labels is a term, however rare it is.
    unknown = pl.concat(labels.filter(pl.col(f"{side}_id").is_null())[side] for side in "xy")
    listed = distinct_terms([*terms, *unknown.filter(unknown.str.contains(" "))]).to_frame()
    listed = listed.with_columns(is_stop=False, source=pl.lit(source))
    if replace:
        _forget_labels(warehouse)
    kept = _surviving(warehouse, labels, source)
    warehouse.delete("labels")
    warehouse.append("labels", kept)
    warehouse.append("labels", labels.drop("x_id", "y_id").with_columns(source=pl.lit(source)))
    warehouse.append("term_list", listed.join(warehouse.table("term_list"), on=listed.columns, how="anti"))


def _surviving(warehouse: Warehouse, labels: pl.DataFrame, source: str) -> pl.DataFrame:
    """The stored labels that the new ones leave in place. A new hypernym also replaces its own reverse."""
    stored = warehouse.table("labels")
    old, new = _keyed(warehouse, stored), _keyed(warehouse, labels)
    reversed_kinds = new.filter(relation=HYPERNYM).select("relation", x_key="y_key", y_key="x_key")
    return (
        old.filter((pl.col("source") != source) | (pl.col("source") == REVIEW))
        .join(new, on=["x_key", "y_key"], how="anti")
        .join(reversed_kinds, on=reversed_kinds.columns, how="anti")
        .select(stored.columns)
    )


def clear_labels(warehouse: Warehouse) -> None:
    with changing_inputs(warehouse):
        _forget_labels(warehouse)


def _forget_labels(warehouse: Warehouse) -> None:
    warehouse.delete("labels")
    warehouse.delete("decisions")
