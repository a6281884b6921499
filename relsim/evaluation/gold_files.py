"""Gold standards for word similarity: scored pairs, and thesauri of five levels."""

import math
import re
from itertools import islice
from pathlib import Path

import polars as pl

from relsim.errors import RelsimError
from relsim.readers.delimited import COLUMN_NAME
from relsim.readers.files import canonical_encoding, open_text
from relsim.readers.pairs import POS_NAMES, WORD_HEADERS
from relsim.readers.tables import Header, Table, read_tables, without_title

_SCORE_HEADERS = ("score", "simlex999", "similarity", "sim", "rating", "gold", "human(mean)", "mean")
_PAIR_HEADER = Header({**WORD_HEADERS, "gold": _SCORE_HEADERS, "pos": ("pos",)}, ("x", "y"))
_GROUP_HEADER = Header({"words": ("words", "word")}, ("words",))
_CILIN = re.compile(r"([A-Z])([a-z])(\d\d)([A-Z])(\d\d)([=#@])")
LEVELS = [f"level_{level}" for level in range(1, 6)]
_GROUPS = pl.Schema({**dict.fromkeys([*LEVELS, "pos"], str), "synonyms": bool, "word": list[str]})
# Cilin's classes A to D hold nouns, E adjectives, and F to J verbs.
_CILIN_POS = {**dict.fromkeys("ABCD", "NOUN"), "E": "ADJ", **dict.fromkeys("FGHIJ", "VERB")}


def read_scored_pairs(path: Path, encoding: str = "utf-8") -> pl.DataFrame:
    """`x, y, x_pos, y_pos, gold`, from SimLex's file or from rows of two words and a score."""
    pairs = [pair for table in read_tables(path, encoding, _PAIR_HEADER) for pair in _scored_pairs(table)]
    if len(pairs) < 2:
        raise RelsimError(f"{path} holds fewer than two scored pairs.")
    return pl.DataFrame(
        pairs, pl.Schema({**dict.fromkeys(["x", "y", "x_pos", "y_pos"], str), "gold": float}), orient="row"
    )


def _scored_pairs(table: Table) -> list[tuple[object, ...]]:
    path, rows = table
    start, columns = _PAIR_HEADER.find(rows)
    if columns:
        columns.setdefault("gold", next(i for i in range(5) if i not in columns.values()))
        rows = rows[start:]
    else:
        columns, rows = {"x": 0, "y": 1, "gold": 2}, without_title(rows)
        rows = rows[1:] if len(rows) > 1 and COLUMN_NAME.fullmatch("".join(rows[0].cells[2:3])) else rows
    pairs: list[tuple[object, ...]] = []
    for line, cells, _ in rows:
        cell = {name: cells[i] if i < len(cells) else "" for name, i in columns.items()}
        try:
            gold = float(cell["gold"].replace(",", "."))
        except ValueError:
            gold = math.nan
        if not (cell["x"] and cell["y"] and math.isfinite(gold)) or (not start and any(cells[3:])):
            raise RelsimError(f"{path}:{line} needs two words and a score, or a header that names its columns.")
        pos = POS_NAMES.get(cell.get("pos", "").lower())
        pairs.append((cell["x"], cell["y"], pos, pos, gold))
    return pairs


def read_levels(path: Path, encoding: str | None = None) -> pl.DataFrame:
    """One row for each word of each group: its five levels, `pos`, whether the group holds `synonyms`, and `word`."""
    with open_text(path, "latin-1") as file:
        is_cilin = any(_CILIN.search(line[:20]) for _, line in islice(file.lines(1000), 5))
    if is_cilin:
        groups = _cilin_groups(path, encoding or "gb18030")
    else:
        tables = read_tables(path, encoding or "utf-8", _GROUP_HEADER)
        groups = [group for table in tables for group in _table_groups(table)]
    if not groups:
        raise RelsimError(f"{path} holds no groups of words.")
    words = pl.DataFrame(groups, _GROUPS, orient="row").explode("word").with_columns(pl.col("word").str.strip_chars())
    return words.filter(pl.col("word") != "").unique(maintain_order=True)


def _cilin_groups(path: Path, encoding: str) -> list[tuple[object, ...]]:
    groups: list[tuple[object, ...]] = []
    with open_text(path, canonical_encoding(encoding)) as file:
        for number, line in file.lines():
            if code := _CILIN.match(line := line.strip()):
                groups.append((*code.groups()[:5], _CILIN_POS.get(code[1]), code[6] == "=", line[8:].split()))
            elif line:
                raise RelsimError(f"{path}:{number} does not start with a Cilin code, such as Aa01A01=.")
    return groups


def _table_groups(table: Table) -> list[tuple[object, ...]]:
    path, rows = table.name, without_title(table.rows)
    groups: list[tuple[object, ...]] = []
    for line, cells, _ in rows[1:] if rows and rows[0].cells[-1].lower() in ("word", "words") else rows:
        if len(cells) == 8:  # Roget: class, section, head, its name, part of speech, paragraph, group, words.
            cells = [*cells[:3], f"{cells[4]} {cells[5]}", cells[6], cells[4], cells[7]]
        if len(cells) not in (6, 7) or not all(cells[:5]):
            raise RelsimError(f"{path}:{line} needs five levels, perhaps a part of speech, and words parted by |.")
        pos = POS_NAMES.get(cells[5].lower().rstrip("."), "other") if len(cells) == 7 else None
        groups.append((*cells[:5], pos, False, cells[-1].split("|")))
    return groups
