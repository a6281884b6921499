"""Storing the user's term lists and stop lists."""

from collections.abc import Mapping
from pathlib import Path

import polars as pl

from relsim.arguments import PathLike
from relsim.readers.term_lists import read_terms
from relsim.warehouse.build import changing_inputs
from relsim.warehouse.connection import Warehouse


def clear_terms(warehouse: Warehouse) -> None:
    with changing_inputs(warehouse):
        warehouse.delete("term_list")


def read_lists(encoding: str, terms: PathLike | None, stop: PathLike | None) -> dict[tuple[str, bool], pl.Series]:
    """The terms of each file, by its path and whether it is a stop list."""
    paths = {is_stop: Path(file).expanduser() for is_stop, file in enumerate([terms, stop]) if file is not None}
    return {(str(path.resolve()), bool(is_stop)): read_terms(path, encoding) for is_stop, path in paths.items()}


def store_lists(warehouse: Warehouse, lists: Mapping[tuple[str, bool], pl.Series]) -> None:
    """Each in place of what its file gave before."""
    for (source, is_stop), terms in lists.items():
        with changing_inputs(warehouse):
            warehouse.remember_file(source)
            warehouse.delete("term_list", source=source)
            warehouse.append("term_list", terms.to_frame().with_columns(is_stop=is_stop, source=pl.lit(source)))
