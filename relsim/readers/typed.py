"""Structure that is typed and not marked up: bullets, numbers, indents, bold titles and "Term: definition"."""

import re
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from relsim.languages import reader_words
from relsim.readers.blocks import (
    BOLD,
    CAPTION,
    CELL,
    DEFINITION,
    END_OF,
    HEADING,
    HEADWORD,
    ITEM,
    MARK,
    NOTE,
    PARAGRAPH,
    TERM,
    Block,
    unmarked,
)
from relsim.readers.prose import MARKER, dangles, has_ended, has_sentence_end

_LOOK_AHEAD = 12  # Blocks, in which a list's second number must come.
_INDENTED = 1.4  # Characters.
_MAX_TERM_WORDS, _MAX_TITLE_WORDS = 6, 12
_ROMAN = ["i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x", "xi", "xii", "xiii", "xiv", "xv", "xvi"]
_HEADWORD = re.compile(rf"\s*([^:：]{{1,90}}?)\s*(?:(:{MARK}*\s|：)|\s[-–—]\s|(?<={MARK})—)[\s{MARK[1:-1]}]*(\S)")
_LAST_COLON = re.compile(rf":(?={MARK}*\s*$)")
_NO_TERM = re.compile(r"[.!?;,。，；]\s|[=\"“”。，；]|^\W*\d[\d\W]*$")
_SECTION_NUMBER = re.compile(
    r"\s*(?:(?:\d{1,2}|[A-Z](?=\.\d))(?:\.\d+)*\.\s+(?=\S)|(?:\d+|[A-Z])(?:\.\d+)+\s+(?=[A-Z][a-z ]))"
)
_CAPTION = re.compile(
    rf"\s*(?i:{'|'.join(reader_words().caption_words)})\.?\s?(?:[A-Z]\.?)?(?:\d+(?:[-–.]\d+)*|[IVX]+)"
    r"(?:[.:：](?:\s+|$)|\s[-–—]\s*|\s+(?=[A-Z])|$)"
)
_CLAUSE_WORDS, _LABELS = frozenset(reader_words().clause_words), frozenset(reader_words().labels)
_ARTICLES = frozenset(reader_words().articles)


class _Open(NamedTuple):
    """A list that has not ended."""

    indent: float
    style: str  # Its bullet, the shape of its numbers, or TERM.


def with_typed_structure(blocks: Iterable[Block]) -> Iterator[Block]:
    source = iter(blocks)
    ahead = deque(islice(source, _LOOK_AHEAD))
    reader = _Reader()
    while ahead:
        block = ahead.popleft()
        ahead.extend(islice(source, 1))
        reader.settle(block, ahead)
        yield block


def is_caption(text: str) -> bool:
    return bool(_CAPTION.match(text))


def starts_entry(text: str) -> bool:
    """Whether it could be "Term: definition"."""
    return bool((match := _HEADWORD.match(text)) and match[2] and is_term(match[1]))


class _Reader:
    def __init__(self) -> None:
        self._lists: list[_Open] = []
        self._expected: dict[str, set[str]] = {}  # The next number of each shape.
        self._level = 0
        self._previous: Block | None = None
        self._follows_entry = False

    def settle(self, block: Block, ahead: deque[Block]) -> None:
        if block.kind == NOTE:
            return
        if self._previous and self._previous.place != block.place:
            self._lists = []
        if block.kind in (PARAGRAPH, CELL):
            self._nest(block, ahead)
        if block.kind == CAPTION:
            _drop_start(block, _CAPTION)
        elif block.kind == HEADING:
            self._lists, self._level = [], block.depth or self._level
            block.depth = block.depth or self._level + 1
            _drop_start(block, _SECTION_NUMBER)
        self._follows_entry = block.kind in (PARAGRAPH, ITEM) and self._mark_headword(block, ahead)
        self._previous = block

    def _nest(self, block: Block, ahead: deque[Block]) -> None:
        start = _start(block)
        style = self._list_style(start, ahead)
        following = next((other for other in ahead if other.kind != NOTE), None)
        if block.kind == PARAGRAPH and not style and is_caption(start):
            block.kind = CAPTION
            return
        if block.kind == PARAGRAPH and not style and following and _heads_indented(block, following):
            style = TERM
        while self._lists and not self._is_inside(block, style):
            self._lists.pop()
        if style == TERM:
            block.kind, block.lines = TERM, [(number, _LAST_COLON.sub("", text)) for number, text in block.lines]
        elif not (style or self._lists or block.depth or block.place):
            is_title = BOLD in block.lines[0][1] and block.is_bold and _is_title(block.text) and following
            block.kind = HEADING if is_title else PARAGRAPH
        elif style:
            _drop_start(block, MARKER)
            block.kind = ITEM
        elif self._lists and self._lists[-1].style == TERM:
            block.kind = DEFINITION
        if style:
            self._lists.append(_Open(block.indent, style))
        block.depth += len(self._lists)

    def _is_inside(self, block: Block, style: str | None) -> bool:
        inner = self._lists[-1]
        if block.indent > inner.indent + _INDENTED:
            return True
        # Without indents, a list of another style may still start inside a numbered item.
        is_new = style not in (None, TERM, *(each.style for each in self._lists))
        return is_new and "1" in inner.style and block.indent > inner.indent - _INDENTED

    def _list_style(self, start: str, ahead: deque[Block]) -> str | None:
        """A number counts only in a sequence, so that "A. Lincoln" and "3. Oktober" stay whole."""
        if not (marker := MARKER.match(start)) or marker.end() == len(start):
            return None
        if marker["bullet"]:
            is_number = marker["bullet"] in "-–+" and not any(map(str.isalpha, start))
            return None if is_number else marker["bullet"]
        shape, successors = _shape(marker), _successors(marker["count"])
        is_initial = (
            marker["count"].isupper() and shape == "A." and marker["count"] not in self._expected.get(shape, ())
        )
        if is_initial and not (
            self._previous and (self._previous.depth or self._previous.text.endswith((":", "?", "_.")))
        ):
            return None
        later = filter(None, (MARKER.match(_start(other)) for other in ahead))
        if marker["count"] in self._expected.get(shape, ()) or any(
            other["count"] in successors and _shape(other) == shape for other in later
        ):
            self._expected[shape] = successors
            return shape
        return None

    def _mark_headword(self, block: Block, ahead: deque[Block]) -> bool:
        number, text = block.lines[0]
        if not (match := _HEADWORD.match(text)) or not is_term(match[1]):
            return False
        is_set_apart = block.kind == ITEM or bool(re.match(MARK, match[1])) or self._follows_entry
        is_plain_entry = match[2] and match[1].count(" ") < 4 and _reads_as_definition(text[match.start(3) :])
        if not (is_set_apart or is_plain_entry or (ahead and _is_entry(ahead[0]))):
            return False
        block.lines[0] = number, f"{text[: match.start(1)]}{HEADWORD}{match[1]}{END_OF[HEADWORD]}{text[match.end(1) :]}"
        block.kind = DEFINITION if block.kind == PARAGRAPH and not block.depth else block.kind
        return True


def _start(block: Block) -> str:
    return unmarked(block.lines[0][1][:200]).strip()


def _reads_as_definition(text: str) -> bool:
    """Unlike a subtitle, as in "Roots: The Saga"."""
    first, second, *_ = [*text[:40].split(), "", ""]
    return not (second if first.lower() in _ARTICLES else first)[:1].isupper()


def _is_entry(block: Block) -> bool:
    return bool((match := _HEADWORD.match(block.lines[0][1])) and is_term(match[1]))


def is_term(text: str) -> bool:
    text = unmarked(text).strip()
    words = re.sub(r"\([^()]*\)$", "", text).lower().split()
    if not 0 < len(words) <= _MAX_TERM_WORDS or _NO_TERM.search(text) or text.count("(") != text.count(")"):
        return False
    is_label = words[0] in _LABELS and not "".join(words[1:2]).isalpha()
    return not (is_label or dangles(text) or _CLAUSE_WORDS.intersection(words))


def _is_title(text: str) -> bool:
    return text.count(" ") < _MAX_TITLE_WORDS and not has_ended(text) and not has_sentence_end(text[6:])


def _heads_indented(block: Block, following: Block) -> bool:
    """Whether it is a term on a line of its own, with its definition indented below."""
    if following.indent <= block.indent + _INDENTED or following.kind != PARAGRAPH or len(block.lines) > 1:
        return False
    term = block.text.removesuffix(":")
    is_adjacent = following.lines[0][0] - block.lines[0][0] <= 1
    return is_adjacent and not MARKER.match(_start(following)) and not has_ended(term) and is_term(term)


def _shape(marker: re.Match[str]) -> str:
    count = marker["count"] or ""
    return f"{marker['open']}{'1' if count.isdigit() else 'A' if count.isupper() else 'a'}{marker['close']}"


def _successors(count: str) -> set[str]:
    if count.isdigit():
        return {str(int(count) + 1)}
    as_roman = _ROMAN[_ROMAN.index(count) + 1 :][:1] if count in _ROMAN else []
    return {*as_roman, *([chr(ord(count) + 1)] if len(count) == 1 else [])}


def _drop_start(block: Block, pattern: re.Pattern[str]) -> None:
    """Take a match off the block's start, and leave the marks of emphasis in place."""
    number, text = block.lines[0]
    if match := pattern.match(unmarked(text)):
        kept = (at for at, character in enumerate(text) if unmarked(character))
        if (end := next(islice(kept, match.end(), None), None)) is not None:
            block.lines[0] = number, "".join(re.findall(MARK, text[:end])) + text[end:]
