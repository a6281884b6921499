"""Plain text, one paragraph a line."""

import re
from collections.abc import Iterator

import polars as pl

from relsim.text.files import TextFile

# spaCy's memory grows with a text's length, so a longer line is cut, at a sentence's end if it has one.
MAX_PARAGRAPH = 20_000
_LAST_SENTENCE_END = re.compile(r"(?s).*(?:[.!?][\"'”’)]? (?=[^a-z])|[。！？])")
_LAST_SPACE = re.compile(r"(?s).*\s")
# spaCy's tokenizer takes quadratic time on a run of punctuation.
_PUNCTUATION_RUN = r"([^\p{L}\p{N}\s]{40})"
_INVISIBLE = "[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]"


def paragraphs(file: TextFile) -> Iterator[list[tuple[int, str]]]:
    """Each paragraph with its line number, as a unit that no shard splits."""
    rest, number = "", 0
    for number, part in file.lines(MAX_PARAGRAPH):
        text, rest = rest + part, ""
        if len(part) == MAX_PARAGRAPH and not part.endswith("\n"):
            start = len(text) - MAX_PARAGRAPH // 2
            cut = _LAST_SENTENCE_END.match(text, start) or _LAST_SPACE.match(text, start)
            if cut:
                text, rest = text[: cut.end()], text[cut.end() :]
        if not text.isspace():
            yield [(number, text)]
    if rest:
        yield [(number, rest)]


def tidy(text: pl.Expr) -> pl.Expr:
    """Composed accents, no invisible characters, and one plain space for any run of spaces and controls."""
    return (
        text.str.replace_all(_INVISIBLE, "")
        .str.normalize("NFC")
        .str.replace_all(r"[\s\p{Cc}]{2,}|[[\s\p{Cc}]--[ ]]", " ")
        .str.strip_chars()
    )


def clean(lines: pl.DataFrame) -> pl.DataFrame:
    """The paragraphs as the parser is given them."""
    text = tidy(pl.col("text").str.replace_all(_PUNCTUATION_RUN, "$1 "))
    return lines.with_columns(text).filter(pl.col("text") != "")
