"""Thesauri in JoBimText's form: `word<TAB>word<TAB>score`, where a word may carry a tag, as in `cat#NN`."""

import re
from collections.abc import Iterator
from itertools import chain, islice, takewhile
from pathlib import Path

import polars as pl

from relsim.errors import RelsimError
from relsim.readers.characters import tidy
from relsim.readers.delimited import COLUMN_NAME, MAX_TITLE_ROWS, OpenQuote, Row, delimited_rows, separator_of
from relsim.readers.files import canonical_encoding, open_text

TAGS = {"NOUN": "NN", "PROPN": "NP", "VERB": "VB", "ADJ": "JJ", "ADV": "RB"}
_TAG = r"#([A-Z][A-Z$]*)$"
_NOUN_TAGS = ["N", "NN", "NNS", "NOUN"]
_LINES_AT_ONCE = 500_000
_COLUMNS = {"line": pl.Int64, "word": pl.String, "neighbour": pl.String, "score": pl.String}


def read_noun_entries(path: Path, encoding: str) -> Iterator[pl.DataFrame]:
    """Batches of `word, neighbour, score` for the entries whose words are common nouns or carry no tag."""
    with open_text(path, canonical_encoding(encoding)) as file:
        lines = ((number, line) for number, line in file.lines(10_000) if not line.isspace())
        top = list(islice(lines, MAX_TITLE_ROWS))
        table = delimited_rows(chain(top, lines), separator_of([line for _, line in top]), 3)
        is_first = True
        while batch := _batch(path, table):
            rows = pl.DataFrame(batch, _COLUMNS, orient="row")
            rows = rows.with_columns(tidy(pl.col("word", "neighbour", "score")))
            start = _title_rows(rows) if is_first else 0
            rows = rows.with_columns(
                pl.col("score").str.normalize("NFKC").str.replace(",", ".").cast(pl.Float64, strict=False)
            )
            is_sound = rows["score"].is_finite().fill_null(False) & (rows["word"] != "") & (rows["neighbour"] != "")
            if not is_sound[start:].all():
                line = rows[start:].filter(~is_sound[start:])["line"][0]
                raise RelsimError(f"{path}:{line} needs two words and a score, parted by tabs, commas or semicolons.")
            tags = pl.col("word", "neighbour").str.extract(_TAG).fill_null("NN")
            nouns = rows[start:].filter(pl.all_horizontal(tags.is_in(_NOUN_TAGS)))
            yield nouns.select(pl.col("word", "neighbour").str.replace(_TAG, ""), "score")
            is_first = False


def _batch(path: Path, table: Iterator[Row]) -> list[tuple[object, ...]]:
    try:
        return [(line, *cells, "", "")[:4] for line, cells, _ in islice(table, _LINES_AT_ONCE)]
    except OpenQuote as error:
        raise RelsimError(f"{path}:{error} has an open quote.") from None


def _title_rows(rows: pl.DataFrame) -> int:
    """A title or a header may come first."""
    top = rows.head(2).select("word", "neighbour", "score").iter_rows()
    are_titles = (
        not re.search(_TAG, word) and (not other or COLUMN_NAME.fullmatch(score)) for word, other, score in top
    )
    return len(list(takewhile(bool, are_titles)))
