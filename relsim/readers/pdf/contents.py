"""Tables of contents, and other lines with dot leaders."""

import re

from relsim.readers.blocks import MARK
from relsim.readers.pdf.page import Line, Row

_LEADER = re.compile(rf"(?<![.·…])(?:[.·…]{MARK}*+ ?{MARK}*+){{4,}}+(?P<pages>[\divx,–\- {MARK[1:-1]}]*+$)?")
_PAGES = re.compile(r"[\divx,–\- ]+")
_MIN_ENTRIES = 8


def without_contents(rows: list[Row]) -> list[Row]:
    """A table of contents or an index is navigation. A few lines with leaders keep their words."""
    pointing = [at for at, row in enumerate(rows) if _points_to_page(row)]
    if len(pointing) >= max(_MIN_ENTRIES, 0.5 * (pointing[-1] - pointing[0]) if pointing else 0):
        rows = rows[: pointing[0]] + rows[pointing[-1] + 1 :]
    return [own for row in rows if (own := _without_leaders(row))]


def _points_to_page(row: Row) -> bool:
    text = " ".join(line.text for line in row)
    return any(leader["pages"] for leader in _LEADER.finditer(text))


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
