"""What stands around the text and would cut its sentences: running heads, page numbers and line numbers."""

import re
from collections import Counter, defaultdict
from itertools import pairwise
from operator import attrgetter
from typing import NamedTuple

from relsim.languages import reader_words
from relsim.readers.blocks import MARK
from relsim.readers.pdf.page import Line, Page, rows_of

_MAX_ROWS = 3  # At one edge.
_MAX_LINES = 16  # In those and the next few.
_EDGE = 0.2  # Of the page's height.
_PRINTERS_EDGE = 26  # Points. A browser prints the date and the address there.
_USUAL_MARGIN = 60  # Points.
_NEAR = 3  # Pages.
_PAGE_WORD, _COUNT_WORD = map("|".join, (reader_words().page_words, reader_words().page_count_words))
_PAGE_NUMBER = re.compile(
    rf"(?i)\W*(({_PAGE_WORD}) )?(\d{{1,4}}|(?=[ivx])x{{0,4}}(ix|iv|v?i{{0,3}}))( ?({_COUNT_WORD}|/) ?\d+)?\W*"
)
_NUMBER = re.compile(r"(?<![\d.])\d{1,4}(?![.]?\d)")
_LINE_NUMBER = re.compile(rf"{MARK}*(\d{{1,4}}){MARK}*(?: |$)")


class _Edge(NamedTuple):
    """The outermost row of a page."""

    page: Page
    row: list[Line]
    distance: int  # From the paper's edge.
    is_apart: bool

    @property
    def signs(self) -> set[object]:
        """What it shares with the same row of other pages: its words, or a number that counts the pages."""
        texts = [line.text for line in self.row]
        counts = {int(number) - self.page.number for text in texts for number in _NUMBER.findall(text)}
        words = frozenset(re.findall(r"[^\W\d]+", " ".join(texts)))
        return {words, *counts} if words else {*counts}


def drop_running_heads(pages: list[Page]) -> None:
    sizes: Counter[int] = Counter()
    for page in pages:
        for line in page.lines:
            sizes[round(line.size)] += len(line.text)
    body_size = max(sizes, key=sizes.__getitem__, default=0)
    for is_top in (True, False):
        remaining = pages
        for _ in range(_MAX_ROWS):
            running = _running([edge for page in remaining if (edge := _edge(page, is_top, body_size))])
            for edge in running:
                dropped = set(edge.row)
                edge.page.lines = [line for line in edge.page.lines if line not in dropped]
            remaining = [edge.page for edge in running]
    uses = Counter(re.sub(r"\d+", "", line.text) for page in pages for line in page.asides)
    for page in pages:
        page.asides = [line for line in page.asides if uses[re.sub(r"\d+", "", line.text)] < max(2, len(pages) / 2)]


def _edge(page: Page, is_top: bool, body_size: float) -> _Edge | None:
    outermost = sorted(page.lines, key=attrgetter("y"), reverse=not is_top)[:_MAX_LINES]
    if not (rows := rows_of(outermost)[:: 1 if is_top else -1]):
        return None
    outer = rows[0][0]
    distance = outer.y if is_top else page.height - outer.y
    is_number = len(rows[0]) == 1 and _PAGE_NUMBER.fullmatch(outer.text)
    if distance > (2 * _EDGE if is_number else _EDGE) * page.height or (outer.size > 1.3 * body_size and not is_number):
        return None
    is_sentence = outer.text.count(" ") > 4 and outer.text.endswith(".") and outer.size > 0.95 * body_size
    if is_sentence and is_top and distance > _USUAL_MARGIN:
        return None
    # A running head may have several rows, but then comes a gap.
    gaps = [abs(one[0].y - other[0].y) for one, other in pairwise(rows[: 2 * _MAX_ROWS + 2])]
    usual = max(1.2 * body_size, min(gaps[1:], default=0))
    is_apart = not gaps or max(gaps[:_MAX_ROWS]) > min(1.45 * usual, 3 * body_size) or outer.size < 0.9 * body_size
    return _Edge(page, rows[0], round(distance), is_apart)


def _running(edges: list[_Edge]) -> list[_Edge]:
    """Where most pages repeat a row, whatever else stands apart at that height is a running head too."""
    pages_with: dict[object, set[int]] = defaultdict(set)
    signs = [edge.signs for edge in edges]
    for edge, own in zip(edges, signs, strict=True):
        for sign in own:
            for distance in range(edge.distance - 2, edge.distance + 3):
                pages_with[sign, distance].add(edge.page.number)
    repeated, total = Counter[int](), Counter[int]()
    for edge, own in zip(edges, signs, strict=True):
        near = {edge.page.number + step for step in range(-_NEAR, _NEAR + 1) if step}
        is_repeated = edge.is_apart and any(near & pages_with[sign, edge.distance] for sign in own)
        for distance in range(edge.distance - 2, edge.distance + 3):
            total[distance] += 1
            repeated[distance] += is_repeated
    return [
        edge
        for edge in edges
        if repeated[edge.distance] > max(1, total[edge.distance] / 2)
        or (edge.is_apart and any(_is_page_number(line, edge.row) for line in edge.row))
        or (edge.distance < _PRINTERS_EDGE and edge.page.height > 500 and edge.row[0].size < 9)
    ]


def _is_page_number(line: Line, row: list[Line]) -> bool:
    """Beside other words, a bare number could be anything."""
    return bool(_PAGE_NUMBER.fullmatch(line.text)) and (len(row) == 1 or " " in line.text)


def drop_line_numbers(page: Page) -> None:
    """Numbers that count evenly down the page, beside the text or at the start of most of its lines."""
    numbers = sorted(
        (line for line in page.lines if line.text.isdecimal() and len(line.text) < 5), key=lambda n: n.left
    )
    rest = [line for line in page.lines if " " in line.text or not line.text.isascii()]
    columns: list[list[Line]] = []
    for number in numbers:
        if not columns or number.left > columns[-1][-1].right:
            columns.append([])
        columns[-1].append(number)
    dropped = {number for column in columns if rest and _numbers_lines(column, rest, page) for number in column}
    page.lines = [line for line in page.lines if line not in dropped]
    rows = rows_of(page.lines)
    starts = [(row[0], match) for row in rows if " " in row[0].text and (match := _LINE_NUMBER.match(row[0].marked))]
    if len(starts) > 0.7 * len(rows) and _counts_evenly([int(match[1]) for _, match in starts]):
        for line, match in starts:
            line.rewrite("".join(re.findall(MARK, match[0])) + line.marked[match.end() :])


def _counts_evenly(numbers: list[int]) -> bool:
    steps = Counter(after - before for before, after in pairwise(numbers))
    return any(steps[step] >= max(2 if step == 1 else 1, 0.7 * steps.total()) for step in (1, 5, 10))


def _numbers_lines(column: list[Line], text: list[Line], page: Page) -> bool:
    """Otherwise they are a table's."""
    column = sorted(column, key=lambda line: line.y)
    first, last = column[0], column[-1]
    if not _counts_evenly([int(line.text) for line in column]):
        return False
    if sum(rule.left <= first.left < rule.right and first.y < rule.y < last.y for rule in page.rules) > 1:
        return False
    is_outside = all(first.right < line.left for line in text) or all(line.right < first.left for line in text)
    return is_outside or last.y - first.y > page.height / 2 or (len(column) > 4 and int(first.text) > 30)
