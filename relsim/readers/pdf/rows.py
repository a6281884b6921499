"""The rows of one column, with only those gaps left in them that part two cells."""

import re

from relsim.readers.blocks import MARK
from relsim.readers.pdf.page import Line, rows_of
from relsim.readers.prose import MARKER

_LEADER = re.compile(rf"(?<![.·…])(?:[.·…]{MARK}*+ ?{MARK}*+){{4,}}+(?P<pages>[\divx,–\- {MARK[1:-1]}]*+$)?")
_PAGES = re.compile(r"[\divx,–\- ]+")
_SECTION_NUMBER = re.compile(r"[A-Z]?[\d.]*\d\.?")
_NEIGHBOURS = 3
_ALIGNED = 1.0  # Points.


def tidy_rows(lines: list[Line]) -> list[list[Line]]:
    rows = rows_of(lines)
    for at, row in enumerate(rows):
        if len(row) > 1:
            rows[at] = _joined(row, rows[max(at - _NEIGHBOURS, 0) : at], rows[at + 1 : at + 1 + _NEIGHBOURS])
    return [own for row in rows if (own := _without_leaders(row))]


def _joined(row: list[Line], above: list[list[Line]], below: list[list[Line]]) -> list[Line]:
    joined = row[:1]
    for line in row[1:]:
        last = joined[-1]
        gap = (line.left - last.right) / line.size
        is_label = _is_marker(last.text) or (len(row) == 2 and line.is_bold and _SECTION_NUMBER.fullmatch(last.text))
        starts_column = any(abs(each.left - line.left) < _ALIGNED for other in above + below for each in other[1:])
        # In a justified line, a space may be wide, but the lines around it run across it.
        is_bridged = any(
            abs(each.y - line.y) < 1.6 * line.size and each.left < last.right and line.left < each.right
            for other in above[-1:] + below[:1]
            for each in other
        )
        if (is_label and gap < 4) or gap < 0.1 or (not starts_column and gap < (6 if is_bridged else 1.3)):
            last.extend(line)
        else:
            joined.append(line)
    return joined


def _is_marker(text: str) -> bool:
    # A bullet from a font of symbols may come out as any character.
    return bool(MARKER.fullmatch(text + " ")) or (len(text) == 1 and not text.isalnum())


def _without_leaders(row: list[Line]) -> list[Line]:
    """The dots that lead the eye to a page number go, with that number. Dots that lead to anything else part cells."""
    kept: list[Line] = []
    after_leader = False
    for line in row:
        leader = _LEADER.search(line.marked)
        is_leader = leader and (leader["pages"] or line is not row[-1] or len(leader[0]) > 9)
        if leader and is_leader:
            before, after = line.marked[: leader.start()], line.marked[leader.end() :]
            closing = "".join(re.findall(MARK, leader[0]))
            line.rewrite(f"{before}{closing} – {after}" if after.strip() else before.rstrip() + closing)
            if line.text:
                kept.append(line)
        elif not (after_leader and _PAGES.fullmatch(line.text)):
            kept.append(line)
        after_leader = after_leader or bool(is_leader)
    if after_leader and kept:
        for line in kept[1:]:
            kept[0].extend(line)
        kept[0].is_entry = True
        return kept[:1]
    return kept
