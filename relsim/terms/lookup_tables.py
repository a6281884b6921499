"""The constants and the language's words, as tables for SQL."""

from collections.abc import Iterator

import polars as pl

from relsim.corpus.language import language_of
from relsim.languages import schemes
from relsim.terms import constants
from relsim.warehouse.connection import Warehouse
from relsim.warehouse.constants import constants_row


def term_constants(_: Warehouse) -> Iterator[pl.DataFrame]:
    yield constants_row(constants)


def label_names(_: Warehouse) -> Iterator[pl.DataFrame]:
    yield pl.DataFrame(list(schemes()["names"].items()), ["dep", "name"], orient="row")


def general_words(warehouse: Warehouse) -> Iterator[pl.DataFrame]:
    language = language_of(warehouse)
    rows = [*((word, False) for word in language.general_words), *((word, True) for word in language.vague_nouns)]
    yield pl.DataFrame(sorted(set(rows)), {"word": pl.String, "is_vague": pl.Boolean}, orient="row")


def lemma_fixes(warehouse: Warehouse) -> Iterator[pl.DataFrame]:
    rows = list(language_of(warehouse).grammar.noun_lemmas.items())
    yield pl.DataFrame(rows, {"noun": pl.String, "right_lemma": pl.String}, orient="row")


def plural_endings(warehouse: Warehouse) -> Iterator[pl.DataFrame]:
    yield pl.DataFrame({"ending": language_of(warehouse).grammar.plural_endings}, {"ending": pl.String})


def regular_plurals(warehouse: Warehouse) -> Iterator[pl.DataFrame]:
    term = pl.col("term")
    plurals = [
        pl.when(term.str.contains(ending)).then(term.str.replace(ending, plural))
        for ending, plural in language_of(warehouse).plurals
    ]
    nouns = warehouse.table("terms", "term_id", "term", "n", pos="NOUN")
    yield nouns.select("term_id", "n", spelling=pl.coalesce(*plurals, pl.lit(None, pl.String))).drop_nulls()
