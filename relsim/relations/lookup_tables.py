"""The relation types, the constants and the language, as tables for SQL."""

from collections.abc import Iterator
from dataclasses import asdict

import polars as pl

from relsim.corpus.language import language_of
from relsim.languages import files_named
from relsim.relation_types import TYPES
from relsim.relations import constants
from relsim.warehouse.connection import Warehouse
from relsim.warehouse.constants import constants_row


def relation_types(_: Warehouse) -> Iterator[pl.DataFrame]:
    yield pl.DataFrame(
        asdict(each) | {"aliases": list(each.aliases), "is_symmetric": each.is_symmetric} for each in TYPES.values()
    )


def relation_constants(_: Warehouse) -> Iterator[pl.DataFrame]:
    yield constants_row(constants)


def corpus_language(warehouse: Warehouse) -> Iterator[pl.DataFrame]:
    code = language_of(warehouse).code
    yield pl.DataFrame({"code": [code], "has_builtin_model": [bool(files_named(constants.NETWORK_FILE, code))]})
