"""Collecting a paragraph from the runs of text that a format gives."""

import re

from relsim.readers.blocks import END_OF, RAISED, Line, Omission, marked, unmarked
from relsim.readers.prose import MARKER, dangles, has_ended, has_sentence_end, starts_midway
from relsim.readers.superscripts import without_note_marks, without_typed_marks

HIDDEN = Omission("hidden or struck text")
_SEAMS = {mark: re.compile(f"{end}(\\s*){mark}") for mark, end in END_OF.items()}
_HAS_WORD = re.compile(r"[^\W_]")


class Paragraph:
    def __init__(self) -> None:
        self._parts: list[list[str]] = [[]]  # The runs between one forced line break and the next.
        self._numbers: list[list[int]] = [[]]  # The numbers of their lines.
        self.has_text = False

    def write(self, text: str, number: int, marks: str = "") -> None:
        """Add a run that starts on this line. A newline in it is where the source happens to be wrapped."""
        if not self._numbers[-1]:
            self._numbers[-1].append(number)
        if ends := text.count("\n"):
            self._numbers[-1] += range(number + 1, number + ends + 1)
        self._parts[-1].append(marked(text, marks))
        self.has_text = self.has_text or bool(text.strip())

    def wrap(self, number: int) -> None:
        """Go on in a new line, which has this number."""
        if self._numbers[-1]:
            self._parts[-1].append("\n")
            self._numbers[-1].append(number)

    def break_line(self) -> None:
        self._parts.append([])
        self._numbers.append([])

    def finished(self) -> list[list[Line]]:
        """Its lines. A forced line break makes two paragraphs of it, unless the sentence goes on."""
        paragraphs: list[list[Line]] = []
        earlier = ""
        for runs, numbers in zip(self._parts, self._numbers, strict=True):
            text = _resolved("".join(runs))
            lines = [line for line in zip(numbers, text.split("\n"), strict=False) if unmarked(line[1]).strip()]
            plain = unmarked(text).strip()
            if earlier and plain and _goes_on(earlier, plain):
                paragraphs[-1] += lines
            elif _HAS_WORD.search(plain):
                paragraphs.append(lines)
            else:
                plain = ""
            earlier = plain
        return [[*lines[:-1], (lines[-1][0], lines[-1][1] + "\n")] for lines in paragraphs]


def _resolved(text: str) -> str:
    if text.isascii():
        return text
    # Twice, since a seam of one kind may hide a seam of another.
    for mark in [mark for mark in _SEAMS if mark in text] * 2:
        text = _SEAMS[mark].sub(r"\1", text)
    text = without_note_marks(text) if RAISED in text else text
    return without_typed_marks(text) if re.search("[⁰¹²³⁴-⁹]", text) else text


def _goes_on(earlier: str, text: str) -> bool:
    if has_ended(earlier) or MARKER.match(text):
        return False
    return dangles(earlier) or (starts_midway(text) and (earlier.count(" ") > 3 or has_sentence_end(text)))
