"""Term lists and stop lists: a term on each line, a glossary with more columns, or a SKOS file."""

import re
from pathlib import Path

import polars as pl

from relsim.errors import RelsimError
from relsim.readers.characters import tidy
from relsim.readers.delimited import Row
from relsim.readers.skos import is_skos, read_skos
from relsim.readers.tables import Header, read_tables, without_title
from relsim.spreadsheets import restored

_NAMES = ("term", "terms", "preflabel", "headword", "word", "words", "phrase", "stopword", "stopwords", "entry")
_HEADER = Header({"term": _NAMES}, ("term",))
_DEFINITION = re.compile(r"(:| [-–—=]) .*")
_BULLET = re.compile(r"^([-*•]|\d+[.)]) ")


def read_terms(path: Path, encoding: str = "utf-8") -> pl.Series:
    """The distinct terms, in order."""
    if is_skos(path):
        terms = read_skos(path, encoding).names
    else:
        tables = read_tables(path, encoding, _HEADER, spaces_part=False)
        terms = [term for table in tables for term in _listed_terms(table.rows)]
    if (found := distinct_terms(terms)).is_empty():
        raise RelsimError(f"{path} holds no terms.")
    return found


def distinct_terms(terms: list[str]) -> pl.Series:
    found = pl.DataFrame({"term": terms}, {"term": pl.String}).select(tidy(pl.col("term"))).filter(pl.col("term") != "")
    return found.to_series().unique(maintain_order=True)


def _listed_terms(rows: list[Row]) -> list[str]:
    start, columns = _HEADER.find(rows)
    # Further down a bare list, "word" is a word. A title above a header has a blank row or more columns after it.
    if start > 1 and len(rows[0].cells) == 1 and rows[start - 1].line == rows[start - 2].line + 1:
        start, columns = (start, columns) if start == 2 and rows[1].cells[0].lower().startswith("term") else (0, {})
    if columns:
        header = rows[start - 1].cells
        return [restored(row.cells[columns["term"]]) for row in rows[start:] if row.cells != header]
    if len(rows) == 1 and rows[0].separator in ",;":
        return rows[0].cells
    # A term may well lack the definition that the next one has, so a title needs a blank row after it.
    if (title := len(rows) - len(without_title(rows))) and rows[title].line > rows[title - 1].line + 1:
        rows = rows[title:]
    is_numbered = bool(rows) and len(rows[0].cells) > 1 and all(row.cells[0].isdigit() for row in rows[1:])
    return [_BULLET.sub("", _DEFINITION.sub("", row.cells[is_numbered])) for row in rows]
