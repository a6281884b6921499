"""Footnotes: where they start in a column, and where each ends."""

import re

from relsim.readers.blocks import RAISED
from relsim.readers.pdf.page import Line, Row, Rule
from relsim.readers.pdf.paragraphs import Typeface, is_cut, paragraphs_of
from relsim.readers.prose import has_ended

_MARK = re.compile(rf"{RAISED}|\d{{1,3}}\.? ?(?=[^\W\da-z]|https?:)|[*∗†‡§] ?")
_MAX_ROWS, _MAX_ROWS_IN_BODY_TYPE = 40, 8


def notes_start(rows: list[Row], rules: list[Rule], typeface: Typeface) -> int:
    """They stand last and apart, with two of three signs: a mark, smaller type, and a short rule or a wide gap."""
    start, is_small = len(rows), True
    for at in range(len(rows) - 1, max(len(rows) - _MAX_ROWS, 0), -1):
        row, above = rows[at], rows[at - 1][0]
        step = row[-1].y - above.y
        is_small = is_small and row[-1].size < 0.94 * typeface.size
        if step < 1.4 * max(row[-1].size, above.size):
            continue
        has_mark = _MARK.match(row[0].marked) or (len(row) == 2 and row[0].text.isdecimal())
        has_rule = any(_is_separator(rule, above, row[0]) for rule in rules)
        is_far = step > 2.5 * typeface.size and not has_ended(above.text) and not row[-1].is_bold
        if is_small and (has_mark or has_rule):
            start = at
        elif has_mark and (has_rule or is_far) and len(rows) - at < _MAX_ROWS_IN_BODY_TYPE:
            start = min(start, at)
    return start


def _is_separator(rule: Rule, above: Line, below: Line) -> bool:
    is_short = 3 < (rule.right - rule.left) / below.size < 26
    return is_short and above.y + above.size / 3 < rule.y < below.y and abs(rule.left - below.left) < 3 * below.size


def note_paragraphs(rows: list[Row], right: float, typeface: Typeface) -> list[list[Line]]:
    notes: list[list[Line]] = [[]]
    for line, *rest in rows:
        for other in rest:
            line.extend(other)
        if (mark := _MARK.match(line.marked)) and mark[0] == RAISED:
            notes.append([])
        elif mark and not (notes[-1] and is_cut(notes[-1][-1])):
            line.rewrite(line.marked[mark.end() :])
            notes.append([])
        if line.text:
            notes[-1].append(line)
    return [lines for note in notes for lines in paragraphs_of(note, right, typeface)]
