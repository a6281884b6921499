"""Parting lines into cells. A corpus in CSV and every table that a user may have typed go through here."""

import csv
import re
from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

MAX_TITLE_ROWS = 20
COLUMN_NAME = re.compile(r"(?i)(?!n/?a$|nan$|null$|none$)[^\W\d]\D+")  # Above numbers.
# The first wins a tie. A header with none is CSV's, and a tab between cells beats a comma inside one.
_HEADER_SEPARATORS, _SEPARATORS = ",;\t|", "\t;,|"
_MAX_TYPED_LINES = 50  # Of one cell.
_QUOTED_CELL = re.compile(r'(?<![^\n,;\t|]) ?"(?:[^"]++|"")*+"(?= ?(?:[\n,;\t|]|$))')


class Row(NamedTuple):
    line: int
    cells: list[str]
    separator: str = "\t"


class OpenQuote(Exception):
    """Its argument is the number of the line."""


def without_quoted(lines: Sequence[str]) -> list[str]:
    """One line for each row, with no separator inside a quoted cell."""
    return _QUOTED_CELL.sub("_", "".join(lines)).removesuffix("\n").split("\n")


def header_among(lines: Sequence[str], is_header: Callable[[list[str]], object]) -> tuple[int, str] | None:
    """The header's place and separator. Of several, it is the one that most rows below agree with."""
    found = [
        (at, separator)
        for at, line in enumerate(lines[:MAX_TITLE_ROWS])
        for separator in _HEADER_SEPARATORS
        if is_header(cells := cells_of(line, separator)) and not _is_under_header(lines[:at], separator, len(cells))
    ]

    def agreeing(candidate: tuple[int, str]) -> int:
        at, separator = candidate
        counts = [row.count(separator) for row in without_quoted(lines[at:]) or [""]]
        return counts.count(counts[0]) if counts[0] else len(counts)

    return max(found, key=agreeing, default=None)


def _is_under_header(above: Sequence[str], separator: str, width: int) -> bool:
    """A title does not fill every column."""
    return width > 2 and any(len(cells := cells_of(line, separator)) == width and all(cells) for line in above)


def separator_of(rows: Sequence[str]) -> str:
    """The first that most rows have, or else the one that most have."""
    uses = {separator: sum(separator in row for row in rows) for separator in _SEPARATORS}
    return next((each for each in _SEPARATORS if uses[each] > len(rows) / 2), max(uses, key=uses.__getitem__))


def cells_of(line: str, separator: str) -> list[str]:
    """Of a line that stands alone, without the spaces around them."""
    cells = _quoted_cells(iter([line]), separator, is_typed=True) if '"' in line else line.split(separator)
    return _unquoted(cells or [""])


def _unquoted(cells: list[str]) -> list[str]:
    return [cell.strip().strip('"') for cell in cells]


def usual_width(rows: Iterable[str], separator: str) -> int:
    widths = Counter(row.count(separator) + 1 for row in rows if not row.count('"') % 2)
    return max(widths, key=widths.__getitem__, default=0)


def delimited_rows(
    lines: Iterable[tuple[int, str]], separator: str, width: int = 0, *, is_typed: bool = False
) -> Iterator[Row]:
    """The rows of numbered lines, in a table of `width` columns. A stray quote never swallows the rows after it.

    In a table that a person may have typed, a stray quote is dropped. Elsewhere it is part of the text, unless it is
    left open over several lines, which raises OpenQuote.
    """
    source, waiting = iter(lines), deque[tuple[int, str]]()
    taken: list[tuple[int, str]] = []

    def take() -> Iterator[str]:
        while line := waiting.popleft() if waiting else next(source, None):
            taken.append(line)
            yield line[1]

    def is_whole_tsv_row(text: str) -> bool:
        """Most programs that write TSV quote nothing, so there a quote opens a cell only if the tabs say so."""
        if separator != "\t" or is_typed or width < 2 or text.count("\t") != width - 1:
            return False
        waiting.extend(islice(source, 0 if waiting else 1))
        return not (text.count('"') % 2 and waiting) or waiting[0][1].count("\t") == width - 1

    for text in take():
        number, cells = taken[0][0], text.rstrip("\n").split(separator)
        if '"' in text and is_whole_tsv_row(text):
            cells = [cell[1:-1].replace('""', '"') if _QUOTED_CELL.fullmatch(cell) else cell for cell in cells]
        elif '"' in text:
            waiting.appendleft(taken.pop())
            quoted = _quoted_cells(islice(take(), _MAX_TYPED_LINES if is_typed else None), separator, is_typed)
            if is_typed and not _is_one_row([line for _, line in taken], quoted, separator, width):
                waiting.extendleft(reversed(taken[1:]))
                quoted = _unquoted(cells)
            if quoted is None and len(taken) > 1:
                raise OpenQuote(number)
            cells = quoted or cells
        taken.clear()
        yield Row(number, cells, separator)


def _quoted_cells(lines: Iterator[str], separator: str, is_typed: bool) -> list[str] | None:
    try:
        return next(csv.reader(lines, delimiter=separator, strict=not is_typed, skipinitialspace=is_typed))
    except csv.Error:
        return None


def _is_one_row(lines: list[str], cells: list[str] | None, separator: str, width: int) -> bool:
    """Whether the lines are a row with a line end in a cell, and not several rows with stray quotes."""
    if cells is None or "".join(lines).count('"') % 2:
        return False
    # Words and relations have no line ends, but a definition beside a term may well have a comma on each line.
    is_prose = any(cell.count(" ") > 2 and "\n" in cell for cell in cells) and len(without_quoted(lines)) == 1
    are_rows = all(line.count(separator) == width - 1 for line in lines)
    return len(lines) == 1 or is_prose or (len(cells) == width and not are_rows)
