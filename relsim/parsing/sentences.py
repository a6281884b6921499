"""Cutting parsed paragraphs into sentences."""

import numpy as np
import polars as pl

_END = r"[.!?…。！？；][\"'”’)\]）」]*$"
_CLOSING = r"^[\"'”’)\]）」]+$"
_ABBREVIATION = r"^\p{Lu}\p{Ll}{1,3}$"  # As in "Pub. 936".
_LABEL_END = r"\d\.$"  # As in "Chapter 2. Basics".
_MAX_UNPUNCTUATED = 120  # Tokens. A longer stretch is a transcript, say, and only the parser can cut it.


def cut_into_sentences(tokens: pl.DataFrame, is_laid_out: pl.Series) -> pl.DataFrame:
    """Number the sentences, and count positions and heads within each. A sentence ends where no arc does.

    In a paragraph that `is_laid_out`, it also needs punctuation to end: the parser cuts "45 mm Hg" in two.
    """
    if is_laid_out.any():
        tokens = _rejoined(tokens, is_laid_out.to_numpy()[tokens["paragraph"].to_numpy()])
    index, offsets = np.arange(len(tokens)), tokens["head_offset"].to_numpy()
    is_first = _starts(offsets)
    sentence = np.cumsum(is_first) - 1
    position = index - np.flatnonzero(is_first)[sentence] + 1
    return tokens.with_columns(sentence=sentence, position=position, head=np.where(offsets == 0, 0, position + offsets))


def _starts(offsets: np.ndarray) -> np.ndarray:
    index = np.arange(len(offsets))
    opened = np.bincount(np.minimum(index, index + offsets), minlength=len(index))
    closed = np.bincount(np.maximum(index, index + offsets), minlength=len(index))
    return np.r_[True, np.cumsum(opened - closed)[:-1] == 0]


def _rejoined(tokens: pl.DataFrame, is_laid_out: np.ndarray) -> pl.DataFrame:
    """Hang the root of each sentence that starts with no punctuation before it on the root of the one before."""
    word, offsets = pl.col("word"), tokens["head_offset"].to_numpy()
    ends = pl.when(~word.str.contains(_CLOSING)).then(word.str.contains(_END)).forward_fill().shift(1)
    before, earlier = word.shift(1), word.shift(2).fill_null("")
    goes_on = (
        (~pl.col("space").shift(1) & before.str.contains(r"[.!?]$") & ~word.str.contains(r"^\p{L}"))
        | ((before == ".") & earlier.str.contains(_ABBREVIATION) & word.str.contains(r"^\d"))
        | ((pl.int_range(pl.len()).over("paragraph") < 4) & (earlier + before).str.contains(_LABEL_END))
    )
    starts_paragraph = pl.col("paragraph").diff() != 0
    may_start = tokens.select(((ends & ~goes_on) | starts_paragraph).fill_null(True)).to_series().to_numpy()
    stretch = np.cumsum(may_start) - 1
    is_first = _starts(offsets)
    is_joined = is_first & ~may_start & is_laid_out & (np.bincount(stretch)[stretch] <= _MAX_UNPUNCTUATED)
    roots = np.flatnonzero(offsets == 0)
    sentence = (np.cumsum(is_first & ~is_joined) - 1)[roots]
    moved = np.zeros(len(tokens), np.int32)
    moved[roots] = roots[np.searchsorted(sentence, sentence)] - roots
    dep = pl.when(pl.Series(moved != 0)).then(pl.lit("dep")).otherwise("dep")
    return tokens.with_columns(head_offset=offsets + moved, dep=dep)
