"""Putting a page's words together into lines, less those that a reader cannot see or sees struck out."""

import re
import unicodedata
from contextlib import closing
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np

from relsim.readers.blocks import BOLD, ITALIC, RAISED, marked, unmarked
from relsim.readers.inline import HIDDEN
from relsim.readers.pdf.drawn import are_blacked_out, are_struck, rules_of, turned, walls_of
from relsim.readers.pdf.page import Line, Page, Wall
from relsim.readers.pdf.pdfium import Font, Words, read_drawings, read_words
from relsim.readers.prose import BULLETS
from relsim.readers.symbol_font import PRIVATE_SYMBOLS

_WIDE_GAP = 0.8  # In ems, as all the sizes here. A space has a quarter to a half.
_MAX_PATHS = 3000  # More make a drawing, and no table.
_MANY_OUTLINES = 200
_ACCENTS = {"´": "\u0301", "¨": "\u0308", "ˆ": "\u0302", "˜": "\u0303", "ˇ": "\u030c", "˚": "\u030a"}
_LOOSE_ACCENT = re.compile(f"([{''.join(_ACCENTS)}]) ?([^\\W\\d_])")
_SURROGATES = re.compile("[\ud800-\udfff]+")


class _Setting(NamedTuple):
    """Where and how each word is set."""

    left: np.ndarray
    right: np.ndarray
    y: np.ndarray
    size: np.ndarray
    is_hidden: np.ndarray  # It still takes its room.


def read_page(pdf_page: Any, number: int) -> Page:
    with closing(pdf_page.get_textpage()) as text_page:
        words = read_words(text_page)
    sheet, drawings = np.array([pdf_page.get_bbox()]), read_drawings(pdf_page)
    areas = [float((boxes[:, 2:] - boxes[:, :2]).prod(axis=1).sum()) for boxes in (drawings.pictures, sheet)]
    page = Page(number, 0, picture_share=areas[0] / max(areas[1], 1))
    if words is None:
        # Letters may also be drawn as outlines.
        page.picture_share = max(page.picture_share, len(drawings.paths) > _MANY_OUTLINES)
        return page
    turns = np.nan_to_num(np.arctan2(words.directions[:, 1], words.directions[:, 0]) / (np.pi / 2))
    quarter = np.round(turns).astype(int) % 4
    middles = (words.boxes[:, :2] + words.boxes[:, 2:]) / 2
    # What runs aslant is a watermark.
    is_read = (abs(turns - np.round(turns)) < 0.12) & ((middles >= sheet[:, :2]) & (middles <= sheet[:, 2:])).all(
        axis=1
    )
    is_read &= np.isfinite(words.sizes) & np.isfinite(words.origins).all(axis=1)
    main = int(np.bincount(quarter, (words.ends - words.starts) * is_read).argmax())
    for turn in np.unique(quarter[is_read]).tolist():
        frame = turned(sheet, turn, 0)
        placed, paths = (turned(boxes, turn, frame.top[0]) for boxes in (words.boxes, drawings.paths))
        y = turned(np.c_[words.origins, words.origins], turn, frame.top[0]).top
        # Some fonts are scaled inside, and say that their size is 1.
        heights = placed.bottom - placed.top
        sizes = np.maximum(np.where(heights > 4 * words.sizes, heights, words.sizes), 0.1)
        is_own, is_hidden = is_read & (quarter == turn), np.zeros(len(y), bool)
        if turn == main and len(drawings.paths) <= _MAX_PATHS:
            is_hidden = is_own & (are_struck(placed, y, sizes, paths) | are_blacked_out(words, drawings, middles))
            # Invisible text belongs to a scan that has been through OCR, or to nothing that can be read.
            is_hidden |= is_own & words.is_invisible & (page.picture_share < 0.1 and not words.is_invisible.all())
            page.omitted += [HIDDEN.reason] * bool((words.ends - words.starts)[is_hidden].sum() > 3)
            page.rules, page.walls = rules_of(paths), walls_of(paths)
        setting = _Setting(placed.left, placed.right, y, sizes, is_hidden)
        lines = _lines(number, words, np.flatnonzero(is_own), setting, page.walls if turn == main else [])
        if turn == main:
            page.height, page.lines = float(frame.bottom[0] - frame.top[0]), lines
        else:
            page.asides += lines
    return page


def _lines(page: int, words: Words, own: np.ndarray, setting: _Setting, walls: list[Wall]) -> list[Line]:
    """Of the words at the indices `own`."""
    left, right, y, size, is_hidden = setting = _Setting(*(column[own] for column in setting))
    starts, ends, fonts = words.starts[own], words.ends[own], words.fonts[own]
    # Each of these is about a word and the next.
    em, gaps = np.maximum(size[1:], size[:-1]), np.maximum(left[1:] - right[:-1], left[:-1] - right[1:])
    ends_line = _line_ends(setting, em, gaps, words.objects[own], walls)
    is_spaced = (gaps > 0.2 * em) | ((starts[1:] > ends[:-1]) & (gaps > 0.05 * em))
    looks_other = (fonts[1:] != fonts[:-1]).any(axis=1) | np.diff(is_hidden)
    ends_run = (
        ends_line | looks_other | (abs(np.diff(y)) > em / 10) | (abs(np.diff(size)) > em / 20) | (np.diff(own) > 1)
    )

    firsts, lasts = np.flatnonzero(np.r_[True, ends_run]), np.flatnonzero(np.r_[ends_run, True])
    columns = (
        np.minimum.reduceat(left, firsts),
        np.maximum.reduceat(right, firsts),
        y[firsts],
        size[firsts],
        np.r_[False, is_spaced][firsts],
        np.add.reduceat(words.is_unmapped[own] * (ends - starts), firsts),
    )
    shown = zip(starts[firsts].tolist(), np.where(is_hidden[firsts], 0, ends[lasts]).tolist(), strict=True)
    texts = (" ".join(words.text[start:end].split()) for start, end in shown)
    runs = list(map(_Run, texts, map(Font._make, fonts[firsts].tolist()), *(column.tolist() for column in columns)))
    cuts = [*np.flatnonzero(np.r_[True, ends_line][firsts]).tolist(), len(runs)]
    return _with_initials([line for start, end in pairwise(cuts) if (line := _line(page, runs[start:end], start)).text])


def _line_ends(
    setting: _Setting, em: np.ndarray, gaps: np.ndarray, objects: np.ndarray, walls: list[Wall]
) -> np.ndarray:
    left, right, y, size, _ = setting
    ends = (abs(np.diff(y)) > np.minimum(0.7 * em, 1.05 * np.minimum(size[1:], size[:-1]))) | (gaps > _WIDE_GAP * em)
    is_apart = gaps > em / 8
    near = np.flatnonzero(is_apart & ~ends)
    after, middle = near + 1, y[near + 1] - em[near] / 2
    for some in np.array_split(np.array(walls).reshape(-1, 3), 1 + len(walls) // 200) if walls else ():
        x, top, bottom = some.T[:, :, None]
        is_between = (right[near] <= x + 1) & (x - 1 <= left[after])
        ends[near] |= (is_between & (top < middle) & (y[after] < bottom)).any(axis=0)
    # A cell may start close to the one before it. Then its second line shows where.
    line_starts = np.r_[left[1:][ends], np.inf]
    is_above_next = abs(left[1:] - line_starts[np.cumsum(ends)]) < 0.05
    return ends | (is_above_next & is_apart & (objects[1:] != objects[:-1]))


class _Run(NamedTuple):
    """Words of one look."""

    text: str
    font: Font
    left: float
    right: float
    y: float
    size: float
    is_spaced: bool
    unmapped: int


def _line(page: int, runs: list[_Run], order: int) -> Line:
    main = runs[0] if len(runs) == 1 else max(runs, key=lambda run: (len(run.text) > 2, round(run.size), len(run.text)))
    parts = []
    if len(runs) > 1 and _is_initial(runs[0].text, runs[0].size, main.size):
        runs = [runs[1]._replace(text=runs[0].text + runs[1].text, left=runs[0].left), *runs[2:]]
    for run in runs:
        is_raised = run.y < main.y - 0.18 * main.size and run.size < 0.95 * main.size
        marks = RAISED if is_raised else BOLD * run.font.is_bold + ITALIC * run.font.is_italic
        parts += [" " * run.is_spaced, marked(_characters(run.text), marks)]
    text = "".join(parts).strip()
    if not text.isascii():
        text = _LOOSE_ACCENT.sub(
            lambda loose: unicodedata.normalize("NFC", loose[2].replace("ı", "i") + _ACCENTS[loose[1]]), text
        )
    worded = [run.font for run in runs if any(map(str.isalpha, run.text))] or [main.font]
    is_bold, _, is_code = map(all, zip(*worded, strict=True))
    _, _, lefts, rights, *_, unmapped = zip(*runs, strict=True)
    is_unmapped = sum(unmapped) > len(text) / 2
    return Line(page, min(lefts), max(rights), main.y, main.size, text, is_bold, is_code, order, is_unmapped)


def _is_initial(text: str, size: float, usual: float) -> bool:
    return len(text) == 1 and text.isupper() and size > 1.8 * usual


def _with_initials(lines: list[Line]) -> list[Line]:
    """A large first letter stands on the baseline of a later line than the one that it starts."""
    initials = set()
    for line, following in pairwise(lines):
        is_beside = 0 <= line.y - following.y < line.size and abs(following.left - line.right) < 2 * following.size
        if is_beside and _is_initial(line.text, line.size, following.size):
            following.rewrite(line.text + following.marked)
            initials.add(line)
    return [line for line in lines if line not in initials]


def _characters(text: str) -> str:
    if text.isascii():
        return text
    # Some files give a character beyond U+FFFF as two halves.
    text = _SURROGATES.sub(lambda odd: odd[0].encode("utf-16", "surrogatepass").decode("utf-16", "ignore"), text)
    return text if text in BULLETS else unmarked(text).translate(PRIVATE_SYMBOLS)
