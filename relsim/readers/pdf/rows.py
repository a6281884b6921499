"""The rows of one column, with only those gaps left in them that part two cells."""

import re

from relsim.readers.pdf.page import Line, Wall, rows_of
from relsim.readers.prose import MARKER

_SECTION_NUMBER = re.compile(r"[A-Z]?[\d.]*\d\.?")
_NEIGHBOURS = 3
_ALIGNED = 1.0  # Points.


def tidy_rows(lines: list[Line], walls: list[Wall]) -> list[list[Line]]:
    rows = rows_of(lines)
    for at, row in enumerate(rows):
        if len(row) > 1:
            beside = [wall.x for wall in walls if wall.top < row[0].y - row[0].size / 2 and row[0].y < wall.bottom]
            rows[at] = _joined(row, beside, rows[max(at - _NEIGHBOURS, 0) : at], rows[at + 1 : at + 1 + _NEIGHBOURS])
    return rows


def _joined(row: list[Line], walls: list[float], above: list[list[Line]], below: list[list[Line]]) -> list[Line]:
    joined = row[:1]
    for line in row[1:]:
        last = joined[-1]
        if last is row[0] and last.text == "o" and last.is_code:
            last.rewrite("◦")  # Word's bullet for a list's second level.
        gap = (line.left - last.right) / line.size
        is_label = _is_marker(last.text) or (len(row) == 2 and line.is_bold and _SECTION_NUMBER.fullmatch(last.text))
        starts_column = any(abs(each.left - line.left) < _ALIGNED for other in above + below for each in other[1:])
        # In a justified line, a space may be wide, but the lines around it run across it.
        is_bridged = any(
            abs(each.y - line.y) < 1.6 * line.size and each.left < last.right and line.left < each.right
            for other in above[-1:] + below[:1]
            for each in other
        )
        is_parted = any(last.right - 1 <= wall <= line.left + 1 for wall in walls)
        is_in_cell = any(0 < wall - line.right + 1 < 8 for wall in walls) and any(
            0 < last.left + 1 - wall < 8 for wall in walls
        )
        is_space = (is_in_cell and len(walls) > 2) or (not starts_column and gap < (6 if is_bridged else 1.3))
        if not is_parted and ((is_label and gap < 4) or gap < 0.1 or is_space):
            last.extend(line)
        else:
            joined.append(line)
    return joined


def _is_marker(text: str) -> bool:
    # A bullet from a font of symbols may come out as any character.
    return bool(MARKER.fullmatch(text + " ")) or (len(text) == 1 and not text.isalnum())
