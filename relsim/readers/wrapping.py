"""Telling which line ends are those of hard-wrapped prose, and joining such lines.

Readers give rows of a number and a text. A text that ends in a newline ends its paragraph, and any other goes on.
"""

import json
import re
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import islice, pairwise
from pathlib import Path

import polars as pl

from relsim.languages import reader_words

Line = tuple[int, str]

MAX_WIDTH = 200
_MIN_WIDTH = 25
_WINDOW = 200  # Lines. A file may be wrapped in one part and not in another.
_FULL = 0.8  # Of the width. In a proportional font, full lines differ in their number of characters.
_SENTENCE_END = r"[.!?…][\"'”’)\]]*"
_ENDS_SENTENCE = re.compile(rf"(?:{_SENTENCE_END}|[。！？]”?|[:;：；])$")
_HAS_SENTENCE_END = re.compile(rf"{_SENTENCE_END}(?:\s|$)|[。！？]")
_BULLET = re.compile(r"\s*(?:[-*•▪◦–]|\(?(?:\d{1,2}|[a-z])[.)])\s")
_UNSPACED = "\u3000-\u30ff\u3400-\u9fff\uff00-\uffef"
_FIRST_WORD = re.compile(rf"\s*([{_UNSPACED}]|\S*)")
_GOES_ON = re.compile(rf"[{_UNSPACED}]")


def unwrapped(lines: Iterable[Line]) -> Iterator[Line]:
    """The lines that hold something, each with a newline only if its paragraph ends there."""
    rest = ((number, text.rstrip()) for number, text in lines)
    earlier: list[Line] = []
    window = list(islice(rest, _WINDOW))
    in_list = False
    while window:
        later = list(islice(rest, _WINDOW))
        width = _wrapping_width([text for _, text in earlier[len(window) :] + window])
        for (number, text), (_, following) in pairwise([*window, *(later[:1] or [(0, "")])]):
            if not text:
                continue
            in_list = in_list or bool(width and _BULLET.match(text))
            goes_on = width and following and _is_wrapped(text, following, width, in_list)
            in_list = in_list and bool(goes_on)
            yield number, text if goes_on else text + "\n"
        earlier, window = window, later


def _wrapping_width(texts: list[str]) -> int:
    """The width at which these lines are wrapped, or 0 if their longest ones tend to be whole sentences."""
    lengths = sorted(len(text) for text in texts if text)
    width = lengths[len(lengths) * 97 // 100] if lengths else 0
    if not (width <= MAX_WIDTH and (width >= _MIN_WIDTH or (width >= 12 and _GOES_ON.search("".join(texts))))):
        return 0
    votes = 0
    for at, (text, following) in enumerate(pairwise(texts)):
        if following and _is_full(text, following, width):
            if _ENDS_SENTENCE.search(text):
                votes -= not _HAS_SENTENCE_END.search(text[:-3])
            elif _starts_midway(following) and any(map(_HAS_SENTENCE_END.search, texts[at + 1 : at + 9])):
                votes += 2
    return width if votes > 0 else 0


def _is_full(text: str, following: str, width: int) -> bool:
    first_word = _FIRST_WORD.match(following)
    assert first_word
    return len(text) + 1 + len(first_word[1]) > _FULL * width


def _starts_midway(text: str) -> bool:
    return text.lstrip()[0].islower() or bool(_GOES_ON.match(text))


def _is_wrapped(text: str, following: str, width: int, in_list: bool) -> bool:
    has_ended = _ENDS_SENTENCE.search(text)
    if len(text) > width / _FULL or (_BULLET.match(following) and (in_list or text.endswith(":"))):
        return False
    if _is_full(text, following, width):
        is_indented = len(following) - len(following.lstrip()) > len(text) - len(text.lstrip())
        return not (has_ended and is_indented and not in_list)
    return len(text) > width / 2 and not has_ended and following.lstrip()[0].islower()


def with_joins(rows: pl.DataFrame, lexicon: Path | None) -> pl.DataFrame:
    """End each row of `source_id, text, goes_on` as the next must follow it: with a space, or in a mended word.

    `lexicon` is a JSON list of words. It decides about a hyphen that the text itself says nothing about.
    """
    text, following = pl.col("text"), pl.col("text").shift(-1)
    is_cut = pl.col("goes_on") & text.str.contains(r"[\p{L}\p{N}][-‐]$") & following.str.contains(r"^[\p{L}\p{N}]")
    is_unspaced = text.str.contains(f"[{_UNSPACED}]$") | following.str.contains(f"^[{_UNSPACED}]")
    rows = rows.with_row_index().with_columns(is_cut=is_cut, is_spaced=pl.col("goes_on") & ~is_cut & ~is_unspaced)
    halves = {"left": text.str.extract(r"(\p{L}+).$").str.to_lowercase(), "right": following.str.extract(r"^(\p{Ll}+)")}
    cuts = rows.with_columns(**halves).filter("is_cut").drop_nulls(list(halves)) if rows["is_cut"].any() else rows[:0]
    mended, kept_apart = [], []
    for (source_id,), own in cuts.group_by("source_id"):
        words = _words_of(rows.filter(source_id=source_id))
        for index, left, right in own.select("index", "left", "right").iter_rows():
            if right in reader_words().after_open_hyphen and not _is_word(left + right, words, lexicon):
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
