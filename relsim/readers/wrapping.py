"""Telling which line ends are those of hard-wrapped prose."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice, pairwise

from relsim.readers.blocks import Line
from relsim.readers.prose import MARKER, UNSPACED, dangles, has_ended, has_sentence_end, starts_midway
from relsim.readers.typed import starts_entry

RULE = re.compile(r"\s*([-=~_*#^+])(?: ?\1){2,}\s*|\s*[-+|][-=+|: ]{4,}\s*")
MAX_WIDTH = 200
_MIN_WIDTH = 25
_WINDOW = 200  # Lines. A file may be wrapped in one part and not in another.
_FULL = 0.8  # Of the width. In a proportional font, full lines differ in their number of characters.
_FIRST_WORD = re.compile(rf"\s*([{UNSPACED}]|\S*)")
_GOES_ON = re.compile(rf"[{UNSPACED}]")


def unwrapped(lines: Iterable[Line]) -> Iterator[Line]:
    """The lines that hold something, each with a newline only if its paragraph ends there."""
    rest = ((number, text.rstrip()) for number, text in lines)
    earlier: list[Line] = []
    window = list(islice(rest, _WINDOW))
    in_list = False
    while window:
        later = list(islice(rest, _WINDOW))
        width = _wrapping_width([text for _, text in earlier[len(window) :] + window])
        for (number, text), (_, following) in pairwise([*window, *(later[:1] or [(0, "")])]):
            if not text:
                continue
            in_list = in_list or bool(width and MARKER.match(text))
            goes_on = width and following and _is_wrapped(text, following, width, in_list)
            in_list = in_list and bool(goes_on)
            yield number, text if goes_on else text + "\n"
        earlier, window = window, later


def _wrapping_width(texts: list[str]) -> int:
    """The width at which these lines are wrapped, or 0 if their longest ones tend to be whole sentences."""
    lengths = sorted(len(text) for text in texts if text)
    width = lengths[len(lengths) * 97 // 100] if lengths else 0
    if not (width <= MAX_WIDTH and (width >= _MIN_WIDTH or (width >= 12 and _GOES_ON.search("".join(texts))))):
        return 0
    votes = 0
    for at, (text, following) in enumerate(pairwise(texts)):
        if following and _is_full(text, following, width):
            if has_ended(text):
                votes -= not has_sentence_end(text[:-3])
            elif starts_midway(following) and any(map(has_sentence_end, texts[at + 1 : at + 9])):
                votes += 2
    return width if votes > 0 else 0


def _is_full(text: str, following: str, width: int) -> bool:
    first_word = _FIRST_WORD.match(following)
    assert first_word
    return len(text) + 1 + len(first_word[1]) > _FULL * width


def _is_wrapped(text: str, following: str, width: int, in_list: bool) -> bool:
    is_ended = has_ended(text)
    if len(text) > width / _FULL or (MARKER.match(following) and (in_list or text.endswith(":"))):
        return False
    if RULE.fullmatch(text) or RULE.fullmatch(following):
        return False
    if starts_entry(following) and not dangles(text) and (is_ended or starts_entry(text)):
        return False
    if _is_full(text, following, width):
        is_indented = len(following) - len(following.lstrip()) > len(text) - len(text.lstrip())
        return not (is_ended and is_indented and not in_list)
    return len(text) > width / 2 and not is_ended and following.lstrip()[0].islower()
