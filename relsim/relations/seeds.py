"""The seed patterns in use: the user's, or else the language's."""

from pathlib import Path

import polars as pl

from relsim import languages
from relsim.arguments import PathLike
from relsim.corpus.language import language_of
from relsim.progress import Progress
from relsim.readers.pairs import note_slip
from relsim.readers.seeds import read_seeds
from relsim.warehouse.build import changing_inputs
from relsim.warehouse.connection import Warehouse

_DEFAULT_SOURCE = "default"


def use_default_seeds(warehouse: Warehouse) -> None:
    """Give a database that has no seeds of the user's the shipped ones for its language, if there are any."""
    if (warehouse.table("seeds")["source"] == _DEFAULT_SOURCE).all():
        restore_default_seeds(warehouse)


def restore_default_seeds(warehouse: Warehouse) -> None:
    shipped = [read_seeds(file) for file in languages.files_named("seeds.tsv", language_of(warehouse).code)]
    seeds = shipped[0] if shipped else warehouse.table("seeds").clear()
    store_seeds(warehouse, seeds.with_columns(source=pl.lit(_DEFAULT_SOURCE)))


def read_own_seeds(file: PathLike | None, encoding: str, progress: Progress) -> pl.DataFrame | None:
    if file is None:
        return None
    path = Path(file).expanduser()
    seeds = read_seeds(path, encoding)
    for relation in seeds["relation"].unique(maintain_order=True):
        note_slip(relation, str(path), progress)
    return seeds.with_columns(source=pl.lit(str(path.resolve())))


def store_seeds(warehouse: Warehouse, seeds: pl.DataFrame | None) -> None:
    if seeds is None or seeds.equals(warehouse.table("seeds")):
        return
    with changing_inputs(warehouse):
        warehouse.delete("seeds")
        warehouse.append("seeds", seeds)
        for source in set(seeds["source"]) - {_DEFAULT_SOURCE}:
            warehouse.remember_file(source)


def seed_patterns(warehouse: Warehouse) -> pl.Series:
    """The patterns to look for, written with X first."""
    return warehouse.table("seed_patterns")["pattern"].unique()
