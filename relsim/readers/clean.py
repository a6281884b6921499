"""Making a shard's lines fit for the parser, and finding their emphasis again in its sentences."""

import re
from pathlib import Path

import numpy as np
import polars as pl

from relsim.readers.blocks import END_OF, MARK, SPAN_KINDS
from relsim.readers.characters import tidy
from relsim.readers.hyphens import with_joins
from relsim.readers.parsed import SPAN_SCHEMA

# spaCy's tokenizer takes quadratic time on a run of punctuation.
_PUNCTUATION_RUN = r"([^\p{L}\p{N}\s]{40})"
_OPENED_BY = {END_OF[mark]: mark for mark in SPAN_KINDS}
_AROUND_A_SPAN = " ,:;."


def clean(lines: pl.DataFrame, lexicon: Path | None = None) -> pl.DataFrame:
    """Rows of `source_id, block, line, text` as the parser is given them. Those of one `paragraph` join to make it.

    `marked` is the text with its marks of emphasis, where it had any.
    """
    text = pl.col("text")
    spaced = text.str.replace(f"\u00ad({MARK}*)$", "-$1").str.replace_all(_PUNCTUATION_RUN, "$1 ")
    rows = lines.with_columns(text=spaced, paragraph=text.str.ends_with("\n").shift(1, fill_value=False).cum_sum())
    rows = rows.with_columns(
        tidy(text.str.replace_all(MARK, "")), marked=tidy(pl.when(text.str.contains(MARK)).then(text))
    ).filter(text != "")
    goes_on = (pl.col("paragraph") == pl.col("paragraph").shift(-1)).fill_null(False)
    rows = rows.with_columns(pl.col("paragraph").rle_id().cast(pl.Int64), goes_on=goes_on)
    return (with_joins(rows, lexicon) if rows["goes_on"].any() else rows).drop("goes_on")


def spans_of(rows: pl.DataFrame, sentences: pl.Series) -> pl.DataFrame:
    """`sentence, kind, start, text` for each emphasis in cleaned rows, which the sentences spell out again.

    Spaces come and go on the way, so a place is counted in the other characters.
    """
    if rows["marked"].is_null().all():
        return pl.DataFrame(schema=SPAN_SCHEMA)
    texts, ends = sentences.to_list(), _sizes(sentences).cumsum()
    spans = []
    for kind, start, end in _ranges(rows):
        for sentence in range(np.searchsorted(ends, start, "right"), np.searchsorted(ends, end - 1, "right") + 1):
            first, text = ends[sentence - 1] if sentence else 0, texts[sentence]
            left, right = _index(text, max(start - first, 0)), _index(text, end - first)
            if own := text[left:right].strip(_AROUND_A_SPAN):
                spans.append((sentence, kind, text.index(own, left) + 1, own))
    return pl.DataFrame(spans, SPAN_SCHEMA, orient="row")


def _sizes(texts: pl.Series) -> np.ndarray:
    return (texts.str.len_chars() - texts.str.count_matches(" ", literal=True)).to_numpy().astype(np.int64)


def _ranges(rows: pl.DataFrame) -> list[tuple[str, int, int]]:
    sizes = _sizes(rows["text"])
    rows = rows.with_columns(size=sizes, start=sizes.cumsum() - sizes).drop_nulls("marked")
    ranges, opened = [], {}
    for paragraph, start, size, text in rows.select("paragraph", "start", "size", "marked").iter_rows():
        for count, mark in enumerate(re.finditer(MARK, text.replace(" ", ""))):
            place = start + min(mark.start() - count, size)  # A mended word has lost its hyphen.
            if mark[0] in SPAN_KINDS:
                opened[mark[0]] = paragraph, place
            elif (since := opened.pop(opener := _OPENED_BY.get(mark[0], ""), None)) and since[0] == paragraph:
                ranges += [(SPAN_KINDS[opener], since[1], place)] * (place > since[1])
    return ranges


def _index(text: str, count: int) -> int:
    """Where the text has had `count` characters that are no spaces."""
    index = count
    while index < len(text) and (missing := count - index + text.count(" ", 0, index)):
        index += missing
    return index
