"""What running text looks like, whatever the format."""

import re
from functools import cache

from relsim.languages import reader_words

SENTENCE_END = r"[.!?…][\"'”’)\]]*"
UNSPACED = "\u3000-\u30ff\u3400-\u9fff\uff00-\uffef"
BULLETS = "•▪◦‣⁃●○■□◆◇▶►➢➤✓·\uf0a7\uf0b7\uf0d8\uf0fc"
# Before a list item: a bullet, or a number or letter with its punctuation.
MARKER = re.compile(
    rf"\s*(?:(?P<bullet>[{BULLETS}]|[-*+–](?=\s)|o(?=\s\s|\t))"
    rf"|(?P<open>[(（]?)(?P<count>\d{{1,3}}|[a-zA-Z]|[ivx]{{2,4}})(?P<close>[.)](?=\s)|(?<=\d)\.(?=[A-Z][a-z])|[）、]))\s*"
)
_ENDED = re.compile(rf"(?:{SENTENCE_END}|[。！？]”?|[:;：；])$")
_HAS_SENTENCE_END = re.compile(rf"{SENTENCE_END}(?:\s|$)|[。！？]")
_IS_UNSPACED = re.compile(f"[{UNSPACED}]")
_PLAIN_WORD = re.compile(r"[(\[\"'“‘*`]*(?:[^\W\d_]+(?:[-'’/][^\W\d_]+)*|\d[\d.,]*)[)\]\"'”’.,;:!?*`]*")
_SIGN_OF_CODE = re.compile(r"[{}=<>$#|\\_]|;$|\w\(|^\s*(?:--|//|/\*)", re.MULTILINE)
_SAMPLE = 4000  # Characters.


def has_ended(text: str) -> bool:
    """Whether it ends as a sentence or a lead-in does."""
    return bool(_ENDED.search(text.rstrip()[-8:]))


def has_sentence_end(text: str) -> bool:
    return bool(_HAS_SENTENCE_END.search(text))


def starts_midway(text: str) -> bool:
    return text.lstrip()[:1].islower() or bool(_IS_UNSPACED.match(text))


def dangles(text: str) -> bool:
    """Whether it stops where no sentence, heading or list item could."""
    last = "".join(text[-40:].split()[-1:])
    return last.endswith((",", "，", "(", "“")) or last in _dangling_words()


@cache
def _dangling_words() -> frozenset[str]:
    return frozenset(reader_words().dangling)


def is_prose(text: str) -> bool:
    """Whether text in a typewriter's font is sentences, as in an old manual, and no program or its output."""
    text = text[:_SAMPLE]
    words = text.split()
    if not has_sentence_end(text) or len(_SIGN_OF_CODE.findall(text)) > len(words) / 25:
        return False
    if len(_IS_UNSPACED.findall(text)) > len(text) / 2:
        return True
    return len(words) > 3 and sum(bool(_PLAIN_WORD.fullmatch(word)) for word in words) >= 0.85 * len(words)
