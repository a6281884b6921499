"""Noticing pages that show text which the file does not hold, or holds wrongly."""

import re

from relsim.readers.pdf.page import Page

SCANNED = "images with no text layer, which need OCR"
GARBLED = "a garbled text layer, which needs OCR"
DAMAGED = "what is damaged"
_NO_LETTER = re.compile("[\x00-\x08\x0e-\x1f\x80-\x9f\ue000-\uefff\uf100-\uf8ff\ufffd]")
_LATIN_WORD = re.compile(r"(?<!\S)(?=[^\sA-Za-z]*+[A-Za-z][^\sA-Za-z]*+[A-Za-z])[!-~]{4,200}(?!\S)")
_UNSPEAKABLE = re.compile(r"(?i)^[^aeiouy]*$|[b-df-hj-np-tv-xz]{5}")
_COMMON = re.compile("[aeilnorstu]")  # Two thirds of the letters, in most languages.
_MIN_WORDS = 8
_FEW_WORDS = 8  # A stamp's, say.


def check_legibility(page: Page) -> None:
    """Take out the lines that are garbled. Without a map, PDFium passes on a font's own codes, which may be ASCII's."""
    garbled = {line for line in page.lines if _has_few_letters(line.text)}
    prose = [line for line in page.lines if not line.is_code and line.text.count(" ") > 2]
    for lines, least in (prose, _MIN_WORDS), ([line for line in page.lines if line.is_unmapped], _MIN_WORDS // 2):
        if _is_unspeakable(" ".join(line.text for line in lines)[:2000], least):
            garbled.update(page.lines if lines is prose else lines)
    if garbled:
        page.lines = [line for line in page.lines if line not in garbled]
        # Less than a few words is a formula's signs.
        page.omitted += [GARBLED] * (sum(len(line.text) for line in garbled) > 30 or not page.lines)
    size = sum(len(line.text) for line in page.lines)
    if not page.omitted and page.picture_share > (0.7 if size else 0.02) and size < 6 * _FEW_WORDS:
        page.omitted.append(SCANNED)


def _has_few_letters(text: str) -> bool:
    return len(text) > 7 and len(_NO_LETTER.findall(text)) > 0.3 * len(text)


def _is_unspeakable(text: str, least: int) -> bool:
    """A wrong map gives other letters: too few common ones, and words with no vowel or five consonants in a row."""
    words = _LATIN_WORD.findall(text)
    if len(distinct := set(words)) < least or sum(map(len, words)) < len(text) / 3:
        return False
    share = sum(bool(_UNSPEAKABLE.search(word)) for word in distinct) / len(distinct)
    letters = re.sub("[^a-z]", "", "".join(words).lower())
    return share > 1 / 3 or (share > 1 / 10 and len(letters) > 100 and len(_COMMON.findall(letters)) < len(letters) / 2)
