"""Files of seed patterns: a relation and a pattern in each row."""

import re
from collections.abc import Iterator
from pathlib import Path

import polars as pl

from relsim.errors import RelsimError
from relsim.languages import languages
from relsim.readers.pairs import RELATION_HEADERS
from relsim.readers.tables import Header, Table, read_tables, without_title
from relsim.relation_types import as_stored, relation_name
from relsim.spreadsheets import restored

MAX_SEED_WORDS = 8
_HEADER = Header({"relation": RELATION_HEADERS, "pattern": ("pattern",)}, ("relation", "pattern"))


def read_seeds(path: Path, encoding: str = "utf-8") -> pl.DataFrame:
    """The distinct seeds: `relation, pattern`."""
    seeds: dict[str, tuple[str, int]] = {}
    for table in read_tables(path, encoding, _HEADER):
        for line, relation, pattern in _seeds(table):
            earlier, earlier_line = seeds.setdefault(pattern, (relation, line))
            if earlier != relation:
                raise RelsimError(
                    f"{table.name}:{line} gives {pattern!r} another relation than line {earlier_line} does."
                )
    if not seeds:
        raise RelsimError(f"{path} holds no seed patterns.")
    return pl.DataFrame({"relation": [relation for relation, _ in seeds.values()], "pattern": list(seeds)})


def _seeds(table: Table) -> Iterator[tuple[int, str, str]]:
    path, rows = table
    start, columns = _HEADER.find(rows)
    clitics = "|".join(re.escape(word) for each in languages() for word in each.grammar.possessives)
    in_one_cell = columns and (columns["relation"] > 0 or any(rows[start - 1].cells[2:]))
    for line, cells, separator in rows[start:] if columns else without_title(rows):
        if in_one_cell:
            relation, text = cells[columns["relation"]], cells[columns["pattern"]]
        else:
            # A bare comma or a space in the pattern has split it.
            relation, text = cells[0], separator.join(cells[1:]).rstrip(separator)
        # People write "X's Y" and "X, Y", but the clitic and the comma are tokens of their own.
        words = re.sub(rf"((?:{clitics})\b|[,;:()])", r" \1 ", restored(text)).lower().split()
        if not relation or words.count("x") != 1 or words.count("y") != 1 or len(words) > MAX_SEED_WORDS:
            raise RelsimError(
                f"{path}:{line} needs a relation, and a pattern of at most {MAX_SEED_WORDS} words with one X "
                "and one Y, such as: hypernym<TAB>Y such as X"
            )
        x, y, relation = as_stored("X", "Y", relation_name(relation))
        yield line, relation, " ".join({"x": x, "y": y}.get(word, word) for word in words)
