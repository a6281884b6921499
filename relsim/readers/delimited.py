"""Parting lines into cells. A corpus in CSV and every table that a user may have typed go through here."""

import csv
from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

MAX_TITLE_ROWS = 20
# The first wins a tie. A header with none is CSV's, and a tab between cells beats a comma inside one.
_HEADER_SEPARATORS, _SEPARATORS = ",;\t|", "\t;,|"
_MAX_TYPED_LINES = 50  # Of one cell.


class Row(NamedTuple):
    line: int
    cells: list[str]
    separator: str = "\t"


class OpenQuote(Exception):
    """Its argument is the number of the line."""


def separator_of(lines: Sequence[str], is_header: Callable[[list[str]], object] = lambda cells: False) -> str:
    """That of the header if there is one, or else the first that most lines have, or else the one that most have."""
    for line in lines[:MAX_TITLE_ROWS]:
        if is_header(cells_of(line, own := max(_HEADER_SEPARATORS, key=line.count))):
            return own
    uses = {separator: sum(separator in line for line in lines) for separator in _SEPARATORS}
    return next((each for each in _SEPARATORS if uses[each] > len(lines) / 2), max(uses, key=uses.__getitem__))


def cells_of(line: str, separator: str) -> list[str]:
    """Of a line that stands alone, without the spaces around them."""
    cells = _quoted_cells(iter([line]), separator, is_typed=True) if '"' in line else line.split(separator)
    return _unquoted(cells or [""])


def _unquoted(cells: list[str]) -> list[str]:
    return [cell.strip().strip('"') for cell in cells]


def usual_width(lines: Iterable[str], separator: str) -> int:
    widths = Counter(len(cells_of(line, separator)) for line in lines if not line.count('"') % 2)
    return max(widths, key=widths.__getitem__, default=0)


def delimited_rows(lines: Iterable[tuple[int, str]], separator: str, typed_width: int | None = None) -> Iterator[Row]:
    """The rows of numbered lines. A stray quote never swallows the rows after it.

    In a table that a person may have typed, with rows of `typed_width` cells, a stray quote is dropped. Elsewhere
    it is part of the text, unless it is left open over several lines, which raises OpenQuote.
    """
    source, waiting, is_typed = iter(lines), deque[tuple[int, str]](), typed_width is not None
    taken: list[tuple[int, str]] = []

    def take() -> Iterator[str]:
        while line := waiting.popleft() if waiting else next(source, None):
            taken.append(line)
            yield line[1]

    for text in take():
        number, cells = taken[0][0], text.rstrip("\n").split(separator)
        if '"' in text:
            waiting.appendleft(taken.pop())
            quoted = _quoted_cells(islice(take(), _MAX_TYPED_LINES if is_typed else None), separator, is_typed)
            if typed_width is not None and not _is_one_row([line for _, line in taken], quoted, separator, typed_width):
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
    if cells is None or "".join(lines).count('"') % 2:
        return False
    are_rows = all(line.count(separator) == width - 1 for line in lines)
    return len(lines) == 1 or (len(cells) == width and not are_rows)
