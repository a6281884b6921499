"""Plain text: reading it, and making paragraphs fit for the parser."""

import html
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

import polars as pl

from relsim.readers.files import TextFile
from relsim.readers.wrapping import Line, unwrapped, with_joins

# spaCy's memory grows with a text's length, so a longer paragraph is cut, at a sentence's end if it has one.
MAX_PARAGRAPH = 20_000
_LAST_SENTENCE_END = re.compile(r"(?s).*(?:[.!?][\"'”’)]? (?=[^a-z])|[。！？])")
_LAST_SPACE = re.compile(r"(?s).*\s")
# spaCy's tokenizer takes quadratic time on a run of punctuation.
_PUNCTUATION_RUN = r"([^\p{L}\p{N}\s]{40})"
_INVISIBLE = "[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff\ufffe\uffff]"
_LIGATURES = {"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl", "ﬅ": "st", "ﬆ": "st"}
_LEIPZIG_ID = re.compile(r"^\d+\t")


def text_lines(file: TextFile) -> Iterator[Line]:
    return unwrapped(_whole_lines(file))


def leipzig_lines(file: TextFile) -> Iterator[Line]:
    return ((number, _LEIPZIG_ID.sub("", text) + "\n") for number, text in _whole_lines(file))


def wiki_lines(file: TextFile) -> Iterator[Line]:
    """WikiExtractor's output: a paragraph a line, between the tags of each article."""
    lines = _whole_lines(file)
    return ((n, html.unescape(text) + "\n") for n, text in lines if not text.startswith(("<doc ", "</doc>")))


def _whole_lines(file: TextFile) -> Iterator[Line]:
    """Each line, or the parts of one that is too long, without ever holding all of it."""
    rest, number = "", 0
    for number, part in file.lines(MAX_PARAGRAPH):
        text, rest = rest + part, ""
        if len(part) == MAX_PARAGRAPH and not part.endswith("\n"):
            end = _cut(text, len(text))
            text, rest = text[:end], text[end:]
        yield number, text
    if rest:
        yield number, rest


def _cut(text: str, end: int) -> int:
    start = end - MAX_PARAGRAPH // 2
    cut = _LAST_SENTENCE_END.match(text, start, end) or _LAST_SPACE.match(text, start, end)
    return cut.end() if cut else end


def paragraphs(lines: Iterable[Line]) -> Iterator[list[Line]]:
    """The rows of each paragraph, as a unit that no shard splits."""
    paragraph: list[Line] = []
    size = 0
    for number, text in lines:
        start = 0
        while len(text) - start > 1.5 * MAX_PARAGRAPH + 1:
            end = _cut(text, start + MAX_PARAGRAPH)
            yield [*paragraph, (number, text[start:end] + "\n")]
            paragraph, size, start = [], 0, end
        text = text[start:]
        size += len(text)
        is_too_long = size > MAX_PARAGRAPH or (size > MAX_PARAGRAPH / 2 and text.endswith((".", "。")))
        paragraph.append((number, text + "\n" if is_too_long else text))
        if is_too_long or text.endswith("\n"):
            if len(paragraph) > 1 or not text.isspace():
                yield paragraph
            paragraph, size = [], 0
    if paragraph:
        yield [*paragraph[:-1], (paragraph[-1][0], paragraph[-1][1] + "\n")]


def tidy(text: pl.Expr) -> pl.Expr:
    """Composed accents, no ligatures or invisible characters, and one space for any run of spaces and controls."""
    return (
        text.str.replace_all(_INVISIBLE, "")
        .str.replace_many(list(_LIGATURES), list(_LIGATURES.values()))
        .str.normalize("NFC")
        .str.replace_all(r"[\s\p{Cc}]{2,}|[[\s\p{Cc}]--[ ]]", " ")
        .str.strip_chars()
    )


def clean(lines: pl.DataFrame, lexicon: Path | None = None) -> pl.DataFrame:
    """Rows of `source_id, line, text` as the parser is given them. Those of one `paragraph` join to make its text."""
    text = pl.col("text")
    ends = text.str.ends_with("\n")
    rows = lines.with_columns(
        tidy(text.str.replace("\u00ad$", "-").str.replace_all(_PUNCTUATION_RUN, "$1 ")),
        paragraph=ends.shift(1, fill_value=False).cum_sum(),
    ).filter(text != "")
    goes_on = (pl.col("paragraph") == pl.col("paragraph").shift(-1)).fill_null(False)
    rows = rows.with_columns(pl.col("paragraph").rle_id().cast(pl.Int64), goes_on=goes_on)
    return (with_joins(rows, lexicon) if rows["goes_on"].any() else rows).drop("goes_on")
