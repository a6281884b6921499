"""Text beside the running text, which would otherwise be taken for a table's column: side notes and insets."""

from itertools import pairwise, permutations
from statistics import median

from relsim.readers.pdf.page import Line, Page
from relsim.readers.prose import has_ended

_LONG, _MAX_LEADING = 16, 1.7  # Ems.
_MAX_STACKS = 300


def set_asides_apart(page: Page) -> None:
    asides = dict.fromkeys(_side_notes(page.lines) + _insets(page.lines))
    page.asides += asides
    page.lines = [line for line in page.lines if line not in asides]


def _side_notes(lines: list[Line]) -> list[Line]:
    """Small print in the margin."""
    long = [line for line in lines if line.width > _LONG * line.size]
    if len(long) < 4:
        return []
    left, right = min(line.left for line in long), max(line.right for line in long)
    size = median(line.size for line in long)
    return [line for line in lines if line.size < 0.92 * size and (line.right < left or right < line.left)]


def _insets(lines: list[Line]) -> list[Line]:
    """A box or a caption that a paragraph flows around. That paragraph's lines are full where they reach it."""
    stacks, insets = _stacks(lines)[:_MAX_STACKS], []
    for host, inset in permutations(stacks, 2):
        if len(host) > 2 and _flows_around(host, inset):
            insets += inset
            edge = min(line.left for line in inset)
            for line in host:
                line.limit = edge - 2 * line.size if line.right < edge else line.limit
    return insets


def _stacks(lines: list[Line]) -> list[list[Line]]:
    """The runs of lines that are drawn one under another."""
    stacks = [lines[:1]] if lines else []
    for above, line in pairwise(lines):
        if 0 < line.y - above.y < _MAX_LEADING * line.size and line.left < above.right and above.left < line.right:
            stacks[-1].append(line)
        else:
            stacks.append([line])
    return stacks


def _flows_around(host: list[Line], inset: list[Line]) -> bool:
    top, bottom = inset[0].y - inset[0].size, inset[-1].y + inset[-1].size
    if bottom < host[0].y or host[-1].y < top:
        return False
    left, right = min(line.left for line in inset), max(line.right for line in inset)
    beside = [line for line in host if top < line.y < bottom]
    is_clear = all(line.right < left or right < line.left for line in beside)
    runs_on = sum(line.width > 10 * line.size and not has_ended(line.text) for line in beside) > len(beside) / 2
    passes_it = any(line.left < (left + right) / 2 < line.right for line in host)
    return is_clear and runs_on and passes_it and right - left > 4 * inset[0].size
