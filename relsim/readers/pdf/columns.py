"""Parting a page into the stretches that are read one after the other, whatever order the file draws them in."""

from collections import Counter
from itertools import pairwise

from relsim.readers.pdf.page import Line, Rule
from relsim.readers.prose import has_ended

_LONG = 8  # Ems.
_MAX_GUTTERS, _MAX_DEPTH = 4, 4


def columns_of(lines: list[Line], rules: list[Rule], depth: int = 0) -> list[list[Line]]:
    """Each column, and each stretch above, between or below columns that runs across them."""
    for gutter in _gutters(lines) if depth < _MAX_DEPTH else ():
        parts: list[list[Line]] = [[]]
        for zone in _zones(lines, gutter):
            left = [line for line in zone if _starts_left(line, gutter)]
            right = [line for line in zone if not _starts_left(line, gutter)]
            if _are_columns(left, right, gutter, rules):
                parts += [left, right, []]
            else:
                parts[-1] += zone
        if len(parts) > 1:
            return [column for part in parts if part for column in columns_of(part, rules, depth + 1)]
    return [lines]


def _gutters(lines: list[Line]) -> list[float]:
    """Just left of where many long lines start, with others further left. The clearest comes first."""
    long = [line for line in lines if line.width > _LONG * line.size]
    nearest_end = min((line.right for line in long), default=0)
    starts = Counter(round(line.left / 3) for line in long if line.left > nearest_end)
    common = starts.most_common(_MAX_GUTTERS)
    gutters = [3 * start - 4 for start, count in common if count >= min(3, common[0][1])]
    return sorted(gutters, key=lambda gutter: sum(line.left < gutter < line.right for line in lines))


def _starts_left(line: Line, gutter: float) -> bool:
    """Where most lines of a column are indented, the others start a little before its gutter."""
    return line.left < gutter - (1.5 * line.size if line.right > gutter + line.size else 0)


def _zones(lines: list[Line], gutter: float) -> list[list[Line]]:
    """From the top down: each line that crosses the gutter alone, and the runs of those that do not."""
    zones: list[list[Line]] = [[]]
    for line in sorted(lines, key=lambda line: line.y):
        if _starts_left(line, gutter) and gutter + 2 < line.right:
            zones += [[line], []]
        else:
            zones[-1].append(line)
    return zones


def _are_columns(left: list[Line], right: list[Line], gutter: float, rules: list[Rule]) -> bool:
    """Otherwise they are a table's columns, which are read across."""
    if len(left) < 2 or not right or max(left[0].y, right[0].y) > min(left[-1].y, right[-1].y) + 1:
        return False
    top, bottom = min(left[0].y, right[0].y), max(left[-1].y, right[-1].y)
    edge = min(line.left for line in left)
    if (
        sum(top < rule.y < bottom and rule.left < (edge + gutter) / 2 and gutter + 20 < rule.right for rule in rules)
        > 1
    ):
        return False
    (running, width), (other_running, other_width) = _running_on(left), _running_on(right)
    drawn = sorted([(line.order, False) for line in left] + [(line.order, True) for line in right])
    if sum(one != other for (_, one), (_, other) in pairwise(drawn)) <= 2 and max(running, other_running) > 3:
        return width > _LONG * left[0].size
    if running < 0.3 * len(left) or other_running < 0.3 * len(right):
        return False
    return 0.6 < width / other_width < 1.67 or min(running, other_running) > 4


def _running_on(lines: list[Line]) -> tuple[int, float]:
    """How many of the lines are full and break off in mid-sentence, and how wide a full one is."""
    width = sorted(line.width for line in lines)[len(lines) * 4 // 5]
    full = (line for line in lines if line.width > max(0.8 * width, _LONG * line.size) and not line.is_code)
    return sum(
        not has_ended(line.text) and (line.text.count(" ") > 1 or not line.text.isascii()) for line in full
    ), width
