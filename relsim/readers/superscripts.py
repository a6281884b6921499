"""Telling a note's mark, which is no part of the sentence, from an exponent, a charge or an ordinal's ending."""

import re

from relsim.readers.blocks import END_OF, RAISED, unmarked

_SUPERSCRIPT = re.compile(f"{RAISED}([^{RAISED}{END_OF[RAISED]}]*){END_OF[RAISED]}")
_REFERENCE = re.compile(r"\[.*\]|[*∗†‡§¶®™©]+|TM|SM")
_NUMBERS_OR_LETTERS = re.compile(r"\(?(?:\d{1,3}|[a-z]|[ivx]+|[*∗†‡])(?:[-–,; ]+(?:\d{1,3}|[a-z]|[*∗†‡]))*[),]?|,")
_UNIT = "[kcdmµμn]m|ft|yd|mi|mc|sp|sec|mol|sin|cos|tan|log"
# What can be raised to a power: a number that is no year, one letter, a unit, or a formula in brackets.
_BASE = re.compile(
    rf"(?:(?<![\w.])(?!(?:1[5-9]|20)\d\d$)\d+(?:\.\d+)?|(?<![^\W\d])(?<!['’])(?:[A-Za-zͰ-Ͽ]|{_UNIT})|[\d/] ?in"
    r"|\((?:\w{1,2}|[^()]*[+−=*/^][^()]*)\))$"
)
_NOTE_WORDS = re.compile(r"[^\W\d]{3}")
_ELEMENT = re.compile(r"[A-Z][a-z]?\b")
_POWER = re.compile(r"[-–−]?\d+")
_AS_POWER = str.maketrans("0123456789-–−", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁻⁻")
_TYPED_MARK = re.compile(
    r"(?:(?<=[A-Za-z][a-z]{2})(?<!mol|sec|sin|cos|tan|log)|(?<=[^\W\d][.,;:”]))[⁰¹²³⁴-⁹]+(?:[,˒][⁰¹²³⁴-⁹]+)*"
    r"|(?:(?<=[a-z]{3})|(?<=[.,;”]))(?:\[(?:[1-9]\d{0,2}(?:[-–,] ?\d{1,3})*|[a-e])\])+(?=[\s.,;:)]|$)"
)
_CONTEXT = 40


def without_note_marks(text: str) -> str:
    """The text, with what is marked as raised either dropped or spelled as it reads."""

    def spelled(match: re.Match[str]) -> str:
        before = unmarked(_SUPERSCRIPT.sub("", text[max(0, match.start() - _CONTEXT) : match.start()]))
        own = unmarked(match[1]).strip()
        spelling = _spelling(before, own, unmarked(text[match.end() : match.end() + _CONTEXT]))
        # Spaces, line ends and other marks inside it stay.
        return match[1].replace(own, spelling, 1) if own in match[1] and "\n" not in own else match[1]

    return _SUPERSCRIPT.sub(spelled, text)


def _spelling(before: str, raised: str, after: str) -> str:
    is_apart = not before[-1:].strip()
    if _REFERENCE.fullmatch(raised):
        return raised if raised == "*" and before.endswith(("-", "_", "/")) else ""  # A wildcard stays.
    if raised.isdigit() and is_apart and _ELEMENT.match(after) and not re.match(r"[AI] [a-z]", after):
        return raised.translate(_AS_POWER)  # An isotope.
    if _POWER.fullmatch(raised) and not is_apart and (_BASE.search(before) or not raised.isdigit()):
        return raised.translate(_AS_POWER)
    if _NUMBERS_OR_LETTERS.fullmatch(raised):
        is_letter = len(raised) == 1 and raised.isalpha()
        if is_letter and not is_apart and (_BASE.search(before) or before[-1].isdigit()):
            return raised
        return " " * bool(not is_apart and _NOTE_WORDS.match(after))
    return f" {raised}" if len(raised) > 4 and before[-1:].isalpha() else raised


def without_typed_marks(text: str) -> str:
    """Plain text has "copper¹" and "copper[1]"."""
    return _TYPED_MARK.sub("", text) if "]" in text or not text.isascii() else text
