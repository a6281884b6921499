"""Joining the lines of a paragraph, and mending the words that their ends have cut."""

import json
from functools import cache
from pathlib import Path

import polars as pl

from relsim.languages import reader_words
from relsim.readers.prose import UNSPACED

# A line may also end inside an address or a path, or after a dash that has no space before it.
_RUNS_ON = rf"[{UNSPACED}]$|[\w:/]/$|\w—$|://\S*[_=?&#]$"


def with_joins(rows: pl.DataFrame, lexicon: Path | None) -> pl.DataFrame:
    """End each row of `source_id, text, goes_on` as the next must follow it: with a space, or in a mended word.

    `lexicon` is a JSON list of words. It decides about a hyphen that the text itself says nothing about.
    """
    text, following = pl.col("text"), pl.col("text").shift(-1)
    is_cut = pl.col("goes_on") & text.str.contains(r"[\p{L}\p{N}][-‐]$") & following.str.contains(r"^[\p{L}\p{N}]")
    is_unspaced = text.str.contains(_RUNS_ON) | following.str.contains(f"^[{UNSPACED}]")
    rows = rows.with_row_index().with_columns(is_cut=is_cut, is_spaced=pl.col("goes_on") & ~is_cut & ~is_unspaced)
    halves = {"left": text.str.extract(r"(\p{L}+).$").str.to_lowercase(), "right": following.str.extract(r"^(\p{L}+)")}
    cuts = rows.with_columns(**halves).filter("is_cut").drop_nulls(list(halves)) if rows["is_cut"].any() else rows[:0]
    mended, kept_apart = [], []
    for (source_id,), own in cuts.group_by("source_id"):
        words = _words_of(rows.filter(source_id=source_id))
        for index, left, right in own.select("index", "left", "right").iter_rows():
            if not right.islower():
                # A name such as GnuCash, or a word in capitals.
                whole = left + right.lower()
                if whole in words or (right.isupper() and len(left) > 2 and _is_word(whole, words, lexicon)):
                    mended.append(index)
            elif right in reader_words().after_open_hyphen and not _is_word(left + right, words, lexicon):
                kept_apart.append(index)
            elif _is_one_word(left, right, words, lexicon):
                mended.append(index)
    is_spaced = pl.col("is_spaced") | pl.col("index").is_in(kept_apart)
    ended = pl.when(pl.col("index").is_in(mended)).then(text.str.head(-1)).when(is_spaced).then(text + " ")
    return rows.with_columns(text=ended.otherwise(text)).drop("index", "is_cut", "is_spaced")


def _words_of(rows: pl.DataFrame) -> set[str]:
    """The words, plain and hyphenated, that no line end has cut."""
    text = pl.col("text").str.to_lowercase().str.replace(r"\p{L}+[-‐]$", "")
    whole = pl.when(pl.col("is_cut").shift(1)).then(text.str.replace(r"^\p{L}+", "")).otherwise(text)
    found = (rows.select(whole.str.extract_all(word).explode().unique()) for word in (r"\p{L}+", r"\p{L}+-\p{L}+"))
    return {word for words in found for word in words.to_series()}


def _is_one_word(left: str, right: str, words: set[str], lexicon: Path | None) -> bool:
    if left + right in words or f"{left}-{right}" in words or len(left) == 1:
        return left + right in words
    if _is_word(left + right, words, lexicon):
        return True
    return not (len(right) > 1 and _is_word(left, words, lexicon) and _is_word(right, words, lexicon))


def _is_word(word: str, words: set[str], lexicon: Path | None) -> bool:
    return word in words or (lexicon is not None and word in _lexicon(lexicon))


@cache
def _lexicon(path: Path) -> frozenset[str]:
    # The list also holds each word's last three letters, so a short entry proves nothing.
    return frozenset(word for word in json.loads(path.read_bytes()) if len(word) > 3) | set(reader_words().short_words)
