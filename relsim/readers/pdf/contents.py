"""Tables of contents, and other lines with dot leaders."""

import re

from relsim.readers.blocks import MARK, unmarked
from relsim.readers.pdf.page import Line, Row

_LEADER = re.compile(rf"(?<![.·…])(?:[.·…]{MARK}*+ ?{MARK}*+){{4,}}+(?P<pages>[\divx,–\- {MARK[1:-1]}]*+$)?")
_PAGES = re.compile(r"[\divx,–\- ]+")
_MIN_ENTRIES = 8


def without_contents(rows: list[Row], pages: int) -> list[Row]:
    """A table of contents or an index is navigation. Other lines with leaders keep their words, and any values."""
    pointing = {at: number for at, row in enumerate(rows) if (number := _last_number(row)) is not None}
    first, last, numbers = min(pointing, default=0), max(pointing, default=0), list(pointing.values())
    is_introduced = first and rows[first - 1][-1].text.endswith(":")
    are_values = bool(is_introduced or (numbers != sorted(numbers) and max(numbers) > 1.5 * pages))
    if not are_values and len(pointing) >= max(_MIN_ENTRIES, (last - first) / 2):
        rows = rows[:first] + rows[last + 1 :]
    return [own for row in rows if (own := _without_leaders(row, are_values))]


def _last_number(row: Row) -> int | None:
    """The one that a leader leads to. A Roman one is 0."""
    text = " ".join(line.text for line in row)
    ending = next((leader["pages"] for leader in _LEADER.finditer(text) if leader["pages"]), None)
    return None if ending is None else int(["0", *re.findall("[0-9]{1,6}", ending)][-1])


def _without_leaders(row: list[Line], are_values: bool) -> list[Line]:
    """The dots that lead the eye to a page number go, with that number. Dots that lead to anything else part cells."""
    kept: list[Line] = []
    after_leader = False
    for line in row:
        leader = _LEADER.search(line.marked)
        is_leader = leader and (leader["pages"] or line is not row[-1] or len(leader[0]) > 9)
        if leader and is_leader:
            before, after = line.marked[: leader.start()], line.marked[leader.end() :]
            after = unmarked(leader["pages"] or after) if are_values else after
            closing = "".join(re.findall(MARK, leader[0]))
            line.rewrite(f"{before}{closing} – {after}" if after.strip() else before.rstrip() + closing)
            if line.text:
                kept.append(line)
        elif are_values or not (after_leader and _PAGES.fullmatch(line.text)):
            kept.append(line)
        after_leader = after_leader or bool(is_leader)
    if after_leader and kept:
        for line in kept[1:]:
            kept[0].extend(line)
        kept[0].is_entry = True
        return kept[:1]
    return kept
