"""Storing what the user tells relsim: seeds, term lists and parameters."""

from dataclasses import dataclass
from os import PathLike
from pathlib import Path

import polars as pl

from relsim.errors import RelsimError
from relsim.params import Value, param_named
from relsim.text.seed_files import DEFAULT_SEEDS, read_seeds
from relsim.text.term_files import read_terms
from relsim.warehouse.build import changing_inputs
from relsim.warehouse.connection import Warehouse

_DEFAULT_SOURCE = "default"


def set_param(warehouse: Warehouse, name: str, text: Value) -> None:
    param = param_named(name)
    values = {**warehouse.params(), param.name: param.parse(text)}
    if int(values["min_pattern_tokens"]) > int(values["max_pattern_tokens"]):
        raise RelsimError("min_pattern_tokens may not exceed max_pattern_tokens. Change the other one first.")
    with changing_inputs(warehouse):
        warehouse.execute(f"update params set {param.name} = $value", value=values[param.name])


def clear_terms(warehouse: Warehouse) -> None:
    with changing_inputs(warehouse):
        warehouse.execute("delete from term_list")


@dataclass(frozen=True)
class Guidance:
    """Seeds, terms and stop words, each with its file. They are read before any database is touched."""

    seeds: tuple[pl.DataFrame, str] | None
    term_lists: list[tuple[pl.DataFrame, str]]

    @classmethod
    def read(cls, encoding: str, **files: str | PathLike[str] | None) -> "Guidance":
        paths = {kind: Path(file).expanduser() for kind, file in files.items() if file is not None}
        seeds = paths.pop("seeds", None)
        return cls(
            (read_seeds(seeds, encoding), str(seeds.resolve())) if seeds else None,
            [
                (read_terms(path, encoding).to_frame().with_columns(is_stop=kind == "stop"), str(path.resolve()))
                for kind, path in paths.items()
            ],
        )

    def store(self, warehouse: Warehouse) -> None:
        if self.seeds:
            store_seeds(warehouse, *self.seeds)
        for terms, source in self.term_lists:
            with changing_inputs(warehouse):
                warehouse.execute("delete from term_list where source = $source", source=source)
                warehouse.append("term_list", terms.with_columns(source=pl.lit(source)))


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
