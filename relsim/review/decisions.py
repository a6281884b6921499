"""What the decisions of a review amount to, and storing them."""

from itertools import filterfalse
from pathlib import Path

import polars as pl

from relsim.errors import RelsimError
from relsim.progress import Progress
from relsim.readers.pairs import PAIR_HEADER, PAIR_SCHEMA, pairs_of_tables
from relsim.readers.skos import is_skos
from relsim.readers.tables import read_tables
from relsim.relation_types import SYMMETRIC, UNRELATED, as_stored
from relsim.relations.labels import REVIEW, checked_labels, load_pairs, load_skos, store_labels
from relsim.review.sheets import is_review, read_decisions
from relsim.taxonomy.cycles import note_cycles
from relsim.warehouse.build import build, changing_inputs
from relsim.warehouse.connection import Warehouse


def _store_decisions(warehouse: Warehouse, decisions: pl.DataFrame) -> None:
    decisions = decisions.drop("line").unique(["x", "y"], keep="last", maintain_order=True)
    warehouse.run("store_decisions", decisions=decisions)


def decided_labels(decisions: pl.DataFrame) -> pl.DataFrame:
    """The labels that the decisions amount to, as `read_pairs` gives them."""
    labels = []
    for x, y, relation, _, decision, line in decisions.iter_rows():
        listed = as_stored(x, y, relation)
        given = {"accept": listed, "reject": (*listed[:2], UNRELATED), "reverse": (y, x, relation)}
        label = given.get(decision) or as_stored(x, y, decision)
        own = [label]
        if label[2] in SYMMETRIC:
            own.append((label[1], label[0], label[2]))
        elif label[:2] != listed[:2]:
            own.append((*listed[:2], UNRELATED))
        labels += [(*each, "NOUN", "NOUN", line) for each in own]
    return pl.DataFrame(labels, PAIR_SCHEMA, orient="row")


def load_file(warehouse: Warehouse, path: Path, encoding: str, replace: bool, progress: Progress) -> pl.DataFrame:
    """Load a review sheet, or else the labels of a SKOS file or of a file of pairs."""
    if is_skos(path):
        counts = load_skos(warehouse, path, encoding, replace, progress)
    elif any(map(is_review, tables := read_tables(path, encoding, PAIR_HEADER))):
        for table in filterfalse(is_review, tables):
            progress.note(f"{table.name} has no column of decisions, so it is left out.")
        decisions = pl.concat(read_decisions(table) for table in tables if is_review(table))
        counts = _load_decisions(warehouse, decisions, path, replace, progress)
    else:
        counts = load_pairs(warehouse, pairs_of_tables(tables, labelled=True), path, replace, progress)
    note_cycles(warehouse, progress)
    return counts


def _load_decisions(
    warehouse: Warehouse, decisions: pl.DataFrame, path: Path, replace: bool, progress: Progress
) -> pl.DataFrame:
    if decisions.is_empty():
        raise RelsimError(f"{path} has no decision. Write accept, reject, reverse or a relation in that column.")
    labels = checked_labels(warehouse, decided_labels(decisions), path, progress)
    # A decision in conflict with another gave no label.
    agreed = pl.concat([labels.select("x", "y", "line"), labels.select(x="y", y="x", line="line")])
    with changing_inputs(warehouse):
        store_labels(warehouse, labels, REVIEW, replace)
        _store_decisions(warehouse, decisions.join(agreed, on=agreed.columns, how="semi", maintain_order="left"))
    build(warehouse, ["review_precision"], progress)
    return warehouse.table("review_precision")
