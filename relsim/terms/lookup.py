"""Finding the term that a user's word means."""

from typing import Any
from unicodedata import normalize

import polars as pl

from relsim.errors import RelsimError, unknown
from relsim.warehouse.build import with_overrides
from relsim.warehouse.connection import Warehouse

_PARTS_OF_SPEECH = {"noun": "NOUN", "name": "PROPN", "verb": "VERB", "adjective": "ADJ", "adverb": "ADV"}


def resolve_words(warehouse: Warehouse, words: pl.DataFrame) -> pl.DataFrame:
    """Add `term_id` to rows of `word, pos`. It is null where the corpus lacks the word."""
    with with_overrides(warehouse, "named_terms", named_words=words.unique()):
        found = warehouse.table("named_terms")
    return words.join(found, on=["word", "pos"], how="left", nulls_equal=True, maintain_order="left")


def resolve_pairs(warehouse: Warehouse, pairs: pl.DataFrame) -> pl.DataFrame:
    """Add `x_id` and `y_id` to rows of `x, y, x_pos, y_pos`."""
    words = pl.concat([pairs.select(word=side, pos=f"{side}_pos") for side in "xy"])
    ids = resolve_words(warehouse, words)["term_id"]
    return pairs.with_columns(x_id=ids[: len(pairs)], y_id=ids[len(pairs) :])


def part_of_speech(name: str) -> str:
    """The universal tag that a user's name for a part of speech stands for."""
    if (tag := _PARTS_OF_SPEECH.get(name.lower(), name.upper())) not in _PARTS_OF_SPEECH.values():
        raise unknown("part of speech", name, _PARTS_OF_SPEECH)
    return tag


def find_term(warehouse: Warehouse, word: str, pos: str | None = None) -> tuple[int, str, str]:
    """The id, spelling and part of speech of the term that a user's word means."""
    word = " ".join(normalize("NFC", word).split())
    pos = pos and part_of_speech(pos)
    requested = pl.DataFrame([(word, pos)], dict.fromkeys(["word", "pos"], pl.String), orient="row")
    term_id = resolve_words(warehouse, requested)["term_id"].item()
    if term_id is None:
        close = warehouse.query("close_spellings", word=word)["term"]
        guess = f" Did you mean {' or '.join(map(repr, close))}?" if len(close) and not pos else ""
        raise RelsimError(f"Unknown word {word!r}: the corpus has no such {pos or 'content word'}.{guess}")
    return warehouse.table("terms", "term_id", "term", "pos", term_id=term_id).row(0)


def commoner_homograph(warehouse: Warehouse, term_id: int) -> str | None:
    """The part of speech in which this noun's lemma is commoner than as a noun, if there is one."""
    tags = warehouse.query("commoner_homographs", term_id=term_id)["pos"]
    return next((name for pos in tags for name, tag in _PARTS_OF_SPEECH.items() if tag == pos), None)


def one_pair(warehouse: Warehouse, x_word: str, y_word: str) -> pl.DataFrame:
    (x_id, x, _), (y_id, y, _) = find_term(warehouse, x_word), find_term(warehouse, y_word)
    if x_id == y_id:
        raise RelsimError(f"{x_word!r} and {y_word!r} are the same term. Name two different ones.")
    return pl.DataFrame({"x": x, "y": y, "x_id": x_id, "y_id": y_id}).cast({pl.Int64: pl.Int32})


def common_nouns(warehouse: Warehouse) -> pl.Series:
    return warehouse.table("common_nouns").to_series().sort()


def sentences_with_pairs(warehouse: Warehouse, pairs: pl.DataFrame) -> pl.DataFrame:
    """`parse_id, ordinal` of the sentences that mention both terms of a row of `a_id, b_id`."""
    return warehouse.query("sentences_with_pairs", pairs=pairs)


def term_table(term_ids: Any) -> pl.DataFrame:
    """An array of term ids, as a query takes them."""
    return pl.Series("term_id", term_ids).cast(pl.Int32).unique().to_frame()


def id_limit(warehouse: Warehouse) -> int:
    """The length of an array that has a place for each term id. The id 0 stands for no term."""
    return warehouse.count("terms") + 1


def token_count(warehouse: Warehouse) -> int:
    return warehouse.query("token_count").item()
