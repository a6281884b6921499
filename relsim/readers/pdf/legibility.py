"""Noticing pages that show text which the file does not hold, or holds wrongly."""

import re

from relsim.readers.pdf.page import Page

SCANNED = "images with no text layer, which need OCR"
GARBLED = "a garbled text layer, which needs OCR"
DAMAGED = "what is damaged"
_NO_LETTER = re.compile("[\x00-\x08\x0e-\x1f\x80-\x9f\ue000-\uefff\uf100-\uf8ff\ufffd]")
_LATIN_WORD = re.compile(r"(?<!\S)(?=\S*[A-Za-z]\S*[A-Za-z])[!-~]{4,30}(?!\S)")
_UNSPEAKABLE = re.compile(r"(?i)^[^aeiouy]*$|[b-df-hj-np-tv-xz]{5}")
_MIN_WORDS = 8
_FEW_WORDS = 8  # A stamp's, say.


def is_garbled(text: str, unmapped: int) -> bool:
    """Of one line. Without a map, PDFium passes a font's own codes on, and these may well be ASCII's."""
    if len(text) < 8:
        return False
    if not text.isprintable() and len(_NO_LETTER.findall(text)) > 0.3 * len(text):
        return True
    return unmapped > len(text) / 2 and (_unspeakable_share(text, 2) > 0.3 or (len(text) > 30 and " " not in text))


def check_legibility(page: Page) -> None:
    text = " ".join(line.text for line in page.lines if not line.is_code and line.text.count(" ") > 2)
    if _unspeakable_share(text[:2000], _MIN_WORDS) > 0.33:
        page.lines = []
        page.omitted.append(GARBLED)
    size = sum(len(line.text) for line in page.lines)
    if not page.omitted and page.picture_share > (0.7 if size else 0.02) and size < 6 * _FEW_WORDS:
        page.omitted.append(SCANNED)


def _unspeakable_share(text: str, least: int) -> float:
    """A wrong map gives other letters, and so words with no vowel or with five consonants in a row."""
    words = set(_LATIN_WORD.findall(text))
    is_latin = sum(map(len, _LATIN_WORD.findall(text))) > len(text) / 3
    return (
        sum(bool(_UNSPEAKABLE.search(word)) for word in words) / len(words) if is_latin and len(words) >= least else 0
    )
