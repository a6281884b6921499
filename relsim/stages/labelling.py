"""Storing labels: from a file of pairs, a review sheet or a SKOS vocabulary."""

from pathlib import Path

import polars as pl

from relsim.errors import RelsimError
from relsim.progress import Progress
from relsim.stages.asking import resolve_pairs
from relsim.stages.model_names import LEARNED_PATHS
from relsim.stages.teaching import set_param
from relsim.text.pair_files import KNOWN_RELATIONS, consistent_labels, given_pairs, likely_slip, pairs_of_rows
from relsim.text.review_files import decided_labels, read_decisions
from relsim.text.skos_files import is_skos, read_skos
from relsim.text.tables import read_rows
from relsim.text.term_files import distinct_terms
from relsim.warehouse.build import build, changing_inputs
from relsim.warehouse.connection import Warehouse

# Decisions add up over many sheets, often of one name, so they belong to no file.
_REVIEW = "review"


def consistent_terms(warehouse: Warehouse, pairs: pl.DataFrame, name: str, progress: Progress) -> pl.DataFrame:
    """As `consistent_labels`, with term ids added. Two inflections of one word are the same word."""
    keyed = _keyed(warehouse, pairs)
    return consistent_labels(keyed, name, progress, ["x_key", "y_key"]).drop("x_key", "y_key")


def _keyed(warehouse: Warehouse, pairs: pl.DataFrame) -> pl.DataFrame:
    keys = {
        f"{s}_key": pl.coalesce(pl.col(f"{s}_id").cast(pl.String), "?" + pl.col(s).str.to_lowercase()) for s in "xy"
    }
    return resolve_pairs(warehouse, pairs).with_columns(**keys)


def load_labels(warehouse: Warehouse, path: Path, encoding: str, replace: bool, progress: Progress) -> pl.DataFrame:
    """Store a file's labels in place of its earlier ones, and of any other label of the same pairs."""
    source, decisions = str(path.resolve()), None
    terms: list[str] = []
    if is_skos(path):
        terms, pairs = read_skos(path, encoding, warehouse.setting("language"))
        if not pairs:
            raise RelsimError(f"{path} has no skos:broader or skos:narrower. Load its terms with `relsim terms`.")
        given = given_pairs(pairs, labelled=True)
    elif (decisions := read_decisions(rows := read_rows(path, encoding), path)) is None:
        given = pairs_of_rows(rows, path, labelled=True)
    elif decisions.is_empty():
        raise RelsimError(f"{path} has no decision. Write accept, reject, reverse or a relation in that column.")
    else:
        source, given = _REVIEW, decided_labels(decisions)
    labels = consistent_terms(warehouse, given, str(path), progress)
    for relation, line in labels.group_by("relation", maintain_order=True).agg(pl.min("line")).iter_rows():
        if close := likely_slip(relation, KNOWN_RELATIONS):
            progress.note(f"{path}:{line}: {relation!r} becomes a class of your own. Did you mean {close!r}?")
    # A phrase that the user labels is a term, however rare it is.
    unknown = pl.concat(labels.filter(pl.col(f"{side}_id").is_null())[side] for side in "xy")
    terms += unknown.filter(unknown.str.contains(" ")).to_list()
    kept = _surviving(warehouse, labels, source).clear() if replace else _surviving(warehouse, labels, source)
    with changing_inputs(warehouse):
        warehouse.execute("delete from labels")
        warehouse.append("labels", kept)
        warehouse.append("labels", labels.drop("x_id", "y_id").with_columns(source=pl.lit(source)))
        listed = distinct_terms(terms).to_frame().with_columns(is_stop=False, source=pl.lit(source))
        warehouse.append("term_list", listed.join(warehouse.table("term_list"), on=listed.columns, how="anti"))
        warehouse.execute("delete from decisions where $replace", replace=replace)
        if decisions is not None:
            _store_decisions(warehouse, decisions.filter(pl.col("line").is_in(labels["line"].implode())))
    _note_cycles(warehouse, progress)
    if decisions is not None:
        build(warehouse, ["review_precision"], progress)
        return warehouse.table("review_precision")
    known = pl.col("x_id").is_not_null() & pl.col("y_id").is_not_null()
    return labels.group_by("relation").agg(pairs=pl.len(), in_corpus=known.sum()).sort("relation")


def _surviving(warehouse: Warehouse, labels: pl.DataFrame, source: str) -> pl.DataFrame:
    """The stored labels that the new ones leave in place. A new hypernym also replaces its own reverse."""
    stored = warehouse.table("labels")
    old, new = _keyed(warehouse, stored), _keyed(warehouse, labels)
    reversed_kinds = new.filter(relation="hypernym").select("relation", x_key="y_key", y_key="x_key")
    return (
        old.filter((pl.col("source") != source) | (pl.col("source") == _REVIEW))
        .join(new, on=["x_key", "y_key"], how="anti")
        .join(reversed_kinds, on=reversed_kinds.columns, how="anti")
        .select(stored.columns)
    )


def _store_decisions(warehouse: Warehouse, decisions: pl.DataFrame) -> None:
    decisions = decisions.drop("line").unique(["x", "y"], keep="last", maintain_order=True)
    with warehouse.lend(incoming=decisions):
        warehouse.execute("delete from decisions where (x, y) in (select (x, y) from incoming)")
    warehouse.append("decisions", decisions)
    if warehouse.params()["teacher"] == "builtin":
        warehouse.execute("update params set teacher = 'labels'")


def _note_cycles(warehouse: Warehouse, progress: Progress) -> None:
    from relsim.learn.hierarchy import without_cycles

    edges = warehouse.rows("select distinct lower(x), lower(y) from labels where relation = 'hypernym' order by all")
    if closing := [edge for edge, stays in zip(edges, without_cycles(edges), strict=True) if not stays]:
        progress.note(
            f"{len(closing):,} hypernym label(s) close a cycle, such as ({', '.join(closing[0])}). "
            "The taxonomy leaves one edge of each cycle out."
        )


def clear_labels(warehouse: Warehouse) -> None:
    with changing_inputs(warehouse):
        warehouse.execute("delete from labels; delete from decisions")


def train(warehouse: Warehouse, progress: Progress) -> pl.DataFrame:
    """Add the labels to the model's teachers, and build. Returns `relation, pairs, weights`."""
    if not warehouse.value("select count(*) from labels"):
        raise RelsimError("There are no labels to train on. Import some with `relsim labels FILE`.")
    build(warehouse, ["labelled_pairs"], progress)
    examples = warehouse.table("labelled_pairs")
    if examples.is_empty():
        raise RelsimError("The corpus lacks a word of every labelled pair, so there is nothing to learn from.")
    set_param(warehouse, "teacher", "labels")
    build(warehouse, warehouse.graph.default_targets(), progress)
    weights = warehouse.frame(
        "select relation, count(*) - 1 as weights from coefficients where block = $block group by relation",
        block=LEARNED_PATHS,
    )
    counts = examples.group_by("relation").agg(pairs=pl.len())
    return counts.join(weights, on="relation", how="left").fill_null(0).sort("relation")
