"""What the lines and boxes on a page mean for its text: struck words, black boxes, and a table's rules."""

from typing import NamedTuple

import numpy as np

from relsim.readers.pdf.page import Rule, Wall
from relsim.readers.pdf.pdfium import Drawings, Words, are_dark

_THIN = 2.5  # Points.


class Placed(NamedTuple):
    """Boxes, after the page is turned so that their text runs from left to right."""

    left: np.ndarray
    right: np.ndarray
    top: np.ndarray
    bottom: np.ndarray


def turned(boxes: np.ndarray, quarters: int, top: float) -> Placed:
    left, bottom, right, upper = boxes.T.astype(np.float64)
    for _ in range(quarters):
        left, bottom, right, upper = bottom, -right, upper, -left
    return Placed(left, right, -upper - top, -bottom - top)


def _are_level(paths: Placed) -> np.ndarray:
    return (paths.bottom - paths.top < _THIN) & (paths.right - paths.left > 2 * _THIN)


def are_struck(words: Placed, y: np.ndarray, sizes: np.ndarray, paths: Placed) -> np.ndarray:
    struck = np.zeros(len(y), bool)
    level = np.array(paths).T[_are_level(paths)]
    # Most rules pass between the lines.
    heights, largest = (level[:, 2] + level[:, 3]) / 2, sizes.max()
    baselines = np.unique(y)
    is_near = baselines.searchsorted(heights + 0.5 * largest) > baselines.searchsorted(heights)
    for left, right, top, bottom in level[is_near]:
        height, middle = (y - (top + bottom) / 2) / sizes, (words.left + words.right) / 2
        crossed = (height > 0.15) & (height < 0.5) & (left < middle) & (middle < right)
        # A line that goes on far past the words is part of a drawing, and one across a single sign is part of that.
        width = words.right[crossed].max() - words.left[crossed].min() if crossed.any() else 0
        if width > sizes[crossed].max(initial=0) and 0.7 * width < right - left < width + 15:
            struck |= crossed
    return struck


def are_blacked_out(words: Words, drawings: Drawings, middles: np.ndarray) -> np.ndarray:
    covered = np.zeros(len(middles), bool)
    for box in drawings.paths[drawings.is_black_box]:
        under = ((middles > box[:2]) & (middles < box[2:])).all(axis=1)
        covered |= under & (box[3] - box[1] < 8 * words.sizes)  # A larger one may lie under a lighter panel.
    covered[covered] = are_dark(words.objects[covered].tolist())
    return covered


def rules_of(paths: Placed) -> list[Rule]:
    """Pieces that touch are one rule. A cell's frame or shade has one at its top and one at its bottom."""
    is_frame = (paths.bottom - paths.top > 2 * _THIN) & (paths.right - paths.left > 4 * _THIN)
    edges = [((paths.top + paths.bottom) / 2, _are_level(paths)), (paths.top, is_frame), (paths.bottom, is_frame)]
    pieces = np.concatenate([np.c_[np.round(y), paths.left, paths.right][own] for y, own in edges])
    rules: list[Rule] = []
    for y, left, right in sorted(pieces[np.isfinite(pieces).all(axis=1)].tolist()):
        if rules and rules[-1].y == y and left < rules[-1].right + _THIN:
            rules[-1] = rules[-1]._replace(right=max(right, rules[-1].right))
        else:
            rules.append(Rule(y, left, right))
    return rules


def walls_of(paths: Placed) -> list[Wall]:
    is_upright = (paths.right - paths.left < _THIN) & (paths.bottom - paths.top > 2 * _THIN)
    return sorted(map(Wall._make, np.c_[(paths.left + paths.right) / 2, paths.top, paths.bottom][is_upright].tolist()))
