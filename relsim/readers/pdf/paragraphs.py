"""Telling where one paragraph ends and the next begins, among lines that stand one under another."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise

from relsim.readers.pdf.page import Line
from relsim.readers.prose import MARKER, UNSPACED, dangles, has_ended, starts_midway
from relsim.readers.typed import is_caption, starts_entry

_FIRST_WORD = re.compile(rf"[{UNSPACED}]|\S*")
_USUAL_LEADING = 1.25  # Ems.


@dataclass(frozen=True)
class Typeface:
    """How a document sets its running text."""

    size: float
    leadings: dict[int, float]  # From one baseline to the next, for each size.
    is_typewritten: bool

    @classmethod
    def of(cls, columns: Iterable[list[Line]]) -> "Typeface":
        sizes, typed = Counter[float](), 0
        steps: dict[int, Counter[float]] = defaultdict(Counter)
        for lines in columns:
            for line in lines:
                sizes[round(line.size, 1)] += len(line.text)
                typed += len(line.text) * line.is_code
            for above, below in pairwise(lines):
                is_wrapped = above.width > 12 * above.size and not has_ended(above.text) and starts_midway(below.text)
                if is_wrapped and same_size(above, below) and 0.8 < (below.y - above.y) / above.size < 3:
                    steps[round(above.size)][round(below.y - above.y, 1)] += 1
        leadings = {size: own.most_common(1)[0][0] for size, own in steps.items()}
        return cls(max(sizes, key=sizes.__getitem__, default=10), leadings, typed > 0.8 * sizes.total())

    def is_tight(self, above: Line, below: Line, slack: float = 1.15) -> bool:
        leading = self.leadings.get(round(above.size), _USUAL_LEADING * above.size)
        return 0 < below.y - above.y <= max(slack * leading, 1.25 * above.size)

    def is_code(self, line: Line) -> bool:
        return line.is_code and not self.is_typewritten


def same_size(one: Line, other: Line) -> bool:
    return abs(one.size - other.size) < 0.07 * one.size or (
        one.is_code != other.is_code and abs(one.size - other.size) < 0.25 * one.size
    )


def is_cut(line: Line) -> bool:
    """Whether it stops in a word, or where nothing can end."""
    return (line.text.endswith(("-", "\u00ad", "‐", "/")) and line.text[-2:-1].isalnum()) or dangles(line.text)


def is_full(line: Line, following: Line, right: float) -> bool:
    """Whether the next line's first word would not have fitted."""
    word = _FIRST_WORD.findall(following.text)[0]
    needed = following.width * (len(word) + 1) / len(following.text)
    right = line.limit or right
    return line.right + 1.2 * needed + 0.04 * (right - line.left) >= right


def paragraphs_of(lines: list[Line], right: float, typeface: Typeface) -> list[list[Line]]:
    """`right` is where a full line ends."""
    paragraphs: list[list[Line]] = []
    for at, line in enumerate(lines):
        # A quotation or a note may be set narrower.
        edges = [each.right for each in lines[max(at - 3, 0) : at + 2] if each.width > 15 * each.size]
        is_justified = at and sum(abs(edge - lines[at - 1].right) < 0.6 for edge in edges) > 1
        if paragraphs and _goes_on(paragraphs[-1], line, lines[at - 1].right if is_justified else right, typeface):
            paragraphs[-1].append(line)
        else:
            paragraphs.append([line])
    return paragraphs


def _goes_on(paragraph: list[Line], line: Line, right: float, typeface: Typeface) -> bool:
    last = paragraph[-1]
    if last.is_entry or not same_size(last, line) or not 0 < line.y - last.y < 2.7 * last.size:
        return False
    is_tight, full, ended = typeface.is_tight(last, line), is_full(last, line, right), has_ended(last.text)
    if line.is_entry and (ended or not full):
        return False
    is_item = MARKER.match(paragraph[0].text)
    if marker := MARKER.match(line.text):
        is_sure = marker["bullet"] and marker["bullet"] not in "-–+*"
        if is_sure or ended or not full or not is_tight or (is_item and line.left < paragraph[0].left + last.size):
            return False
    if typeface.is_code(last) and typeface.is_code(line):
        return is_tight
    if is_cut(last) and (full or is_tight) and not (typeface.is_code(line) and not full):
        return is_tight or starts_midway(line.text)
    is_title = all(each.is_bold for each in paragraph) or last.size > 1.15 * typeface.size
    if is_title:
        is_alike = line.is_bold == last.is_bold
        is_near = is_tight or line.y - last.y < 1.5 * last.size
        return is_near and (full or starts_midway(line.text)) and (is_alike or (full and starts_midway(line.text)))
    if not ended:
        is_lower = starts_midway(line.text) and not typeface.is_code(line) and not typeface.is_code(last)
        if not is_tight:
            # A superscript may push a line down.
            return full and last.width > 12 * last.size and (is_lower or typeface.is_tight(last, line, 1.35))
        is_next_entry = starts_entry(line.text) and starts_entry(paragraph[0].text) and len(paragraph) == 1 and not full
        return not is_next_entry and (
            full or (is_lower and last.text.count(" ") > 4 and last.right > (last.left + right) / 2)
        )
    if last.text.endswith(";") and full and line.text[0].islower():
        return typeface.is_tight(last, line, 1.35)
    shift = line.left - last.left
    is_aligned = abs(shift) < 0.5 * last.size or (len(paragraph) == 1 and (shift < 0 or bool(is_item)))
    return (
        is_tight
        and full
        and is_aligned
        and not is_caption(line.text)
        and not (starts_entry(line.text) and starts_entry(paragraph[0].text))
    )
