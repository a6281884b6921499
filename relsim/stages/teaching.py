"""Storing what the user tells relsim: labels, seeds and parameters."""

from pathlib import Path

import polars as pl

from relsim.errors import RelsimError
from relsim.params import Value, param_named
from relsim.progress import Progress
from relsim.stages.asking import resolve_pairs
from relsim.stages.training import UNRELATED, labelled_examples
from relsim.text.pair_files import consistent_labels, likely_slip, read_pairs
from relsim.text.seed_files import DEFAULT_SEEDS, read_seeds
from relsim.warehouse.build import build, changing_inputs
from relsim.warehouse.connection import Warehouse

_DEFAULT_SOURCE = "default"


def set_param(warehouse: Warehouse, name: str, text: Value) -> None:
    param = param_named(name)
    values = {**warehouse.params(), param.name: param.parse(text)}
    if int(values["min_pattern_tokens"]) > int(values["max_pattern_tokens"]):
        raise RelsimError("min_pattern_tokens may not exceed max_pattern_tokens. Change the other one first.")
    with changing_inputs(warehouse):
        warehouse.execute(f"update params set {param.name} = $value", value=values[param.name])


def consistent_terms(warehouse: Warehouse, pairs: pl.DataFrame, name: str, progress: Progress) -> pl.DataFrame:
    """As `consistent_labels`, with term ids added. Two inflections of one word are the same word."""
    keys = {f"{side}_key": pl.coalesce(pl.col(f"{side}_id").cast(pl.String), "?" + pl.col(side)) for side in "xy"}
    return consistent_labels(resolve_pairs(warehouse, pairs).with_columns(**keys), name, progress, list(keys)).drop(
        *keys
    )


def clear_labels(warehouse: Warehouse) -> None:
    with changing_inputs(warehouse):
        warehouse.execute("delete from labels")


def load_labels(warehouse: Warehouse, path: Path, encoding: str, replace: bool, progress: Progress) -> pl.DataFrame:
    """Store a file's labels in place of its earlier ones, and of any other label of the same pairs."""
    source = str(path.resolve())
    labels = consistent_terms(warehouse, read_pairs(path, encoding, labelled=True), str(path), progress)
    for relation, line in labels.group_by("relation", maintain_order=True).agg(pl.min("line")).iter_rows():
        if close := likely_slip(relation, ["hypernym", "hyponym", "cohyponym", "meronym", "holonym", UNRELATED]):
            progress.note(f"{path}:{line}: {relation!r} becomes a class of your own. Did you mean {close!r}?")
    with changing_inputs(warehouse):
        with warehouse.lend(incoming=labels):
            warehouse.execute(
                """delete from labels where $replace or source = $source or exists (
                    select 1 from incoming where incoming.x = labels.x and incoming.y = labels.y
                    and coalesce(incoming.x_pos = labels.x_pos and incoming.y_pos = labels.y_pos, true))""",
                replace=replace,
                source=source,
            )
        warehouse.append("labels", labels.drop("x_id", "y_id").with_columns(source=pl.lit(source)))
    known = pl.col("x_id").is_not_null() & pl.col("y_id").is_not_null()
    counts = labels.group_by("relation").agg(pairs=pl.len(), in_corpus=known.sum())
    return counts.sort("relation")


def train(warehouse: Warehouse, progress: Progress) -> pl.DataFrame:
    """Make the labels the model's teacher, and build. Returns `relation, pairs, weights`."""
    if not warehouse.value("select count(*) from labels"):
        raise RelsimError("There are no labels to train on. Import some with `relsim labels FILE`.")
    build(warehouse, ["labelled_pairs", "pair_totals"], progress)
    examples = labelled_examples(warehouse)
    if not (examples["relation"] != UNRELATED).any():
        raise RelsimError(
            "No pair that is labelled with a relation has a pattern in the corpus, so there is nothing to learn "
            "from. Label pairs that occur together in a sentence, or add text."
        )
    set_param(warehouse, "teacher", "labels")
    build(warehouse, warehouse.graph.default_targets(), progress)
    weights = warehouse.frame("select relation, count(*) - 1 as weights from coefficients group by relation")
    counts = examples.group_by("relation").agg(pairs=pl.len())
    return counts.join(weights, on="relation", how="left").fill_null(0).sort("relation")


def load_seeds(warehouse: Warehouse, path: Path, encoding: str) -> None:
    store_seeds(warehouse, read_seeds(path, encoding), str(path.resolve()))


def use_default_seeds(warehouse: Warehouse) -> None:
    """Give a database that has no seeds of the user's the shipped ones for its language, if there are any."""
    if warehouse.value("select count(*) from seeds where source <> $default", default=_DEFAULT_SOURCE):
        return
    language = warehouse.setting("language") or "en"
    shipped = [read_seeds(file) for file in DEFAULT_SEEDS.iterdir() if file.stem == language]
    seeds = shipped[0] if shipped else warehouse.table("seeds").clear()
    store_seeds(warehouse, seeds, _DEFAULT_SOURCE)


def store_seeds(warehouse: Warehouse, seeds: pl.DataFrame, source: str) -> None:
    seeds = seeds.with_columns(source=pl.lit(source))
    if seeds.equals(warehouse.table("seeds")):
        return
    with changing_inputs(warehouse):
        warehouse.execute("delete from seeds")
        warehouse.append("seeds", seeds)
