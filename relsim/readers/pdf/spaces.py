"""Closing the gaps that are only the stretched spaces of a justified line."""

from itertools import pairwise

from relsim.readers.pdf.page import Line, Row, Wall

_MAX_SPACE, _MAX_LEADING = 9, 1.7  # Ems.
_MAX_PARTS = 40
_NEAR = 4  # Rows.


def with_spaces_closed(lines: list[Line], walls: list[Wall]) -> list[Line]:
    """A gap between cells or columns runs on through the rows around it. A space has words above or below it."""
    rows: list[Row] = []
    for line in lines:
        if rows and abs(line.y - rows[-1][-1].y) < line.size / 4 and line.left > rows[-1][-1].right:
            rows[-1].append(line)
        else:
            rows.append([line])
    closed = []
    for at, row in enumerate(rows):
        if not 1 < len(row) < _MAX_PARTS:
            closed += row
            continue
        joining = _after_spaces(row, _around(rows, at), rows[at + 1 : at + 3], walls)
        for line in row:
            if line in joining:
                closed[-1].extend(line)
            else:
                closed.append(line)
    return closed


def _around(rows: list[Row], at: int) -> list[Row]:
    """The rows on each side that could be of the same paragraph."""
    near = []
    for step in (-1, 1):
        for other in range(at + step, min(max(at + step * (_NEAR + 1), -1), len(rows)), step):
            if not 0 < step * (rows[other][0].y - rows[other - step][0].y) < _MAX_LEADING * rows[at][0].size:
                break
            near.append(rows[other][:_MAX_PARTS])
    return near


def _after_spaces(row: Row, near: list[Row], following: list[Row], walls: list[Wall]) -> set[Line]:
    size, y = row[0].size, row[0].y
    beside = [wall.x for wall in walls if wall.top < y < wall.bottom]
    pairs = [
        (one, other) for one, other in pairwise(row) if not any(one.right - 1 <= x <= other.left + 1 for x in beside)
    ]
    whole = [other[0] for other in near if len(other) == 1]
    if any(abs(line.right - row[-1].right) < 0.6 and abs(line.left - row[0].left) < 2 * size for line in whole):
        return {after for _, after in pairs}
    spans = [(line.left, line.right) for other in near if abs(other[0].y - y) < 3 * size for line in other]
    starts = [left for left, _ in spans] + [line.left for other in following for line in other[:_MAX_PARTS]]
    gaps = {
        after: (before, after.left - before.right)
        for before, after in pairs
        if after.left - before.right < _MAX_SPACE * size and not any(abs(left - after.left) < 0.1 for left in starts)
    }
    spaces = [width for after, (before, width) in gaps.items() if _is_covered(before, after, spans)]
    # The spaces of one line are stretched alike.
    return {after for after, (_, width) in gaps.items() if any(abs(width - space) < 0.7 for space in spaces)}


def _is_covered(before: Line, after: Line, near: list[tuple[float, float]]) -> bool:
    """Whether no channel as wide as a space runs through the gap."""
    free = before.right
    for left, right in sorted(near):
        if min(left, after.left) - free > 0.4 * after.size:
            return False
        free = max(free, right)
    return after.left - free <= 0.4 * after.size
