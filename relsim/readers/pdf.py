"""PDF, through PDFium. A row's number is its page."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from statistics import median
from typing import Any

from relsim.languages import reader_words
from relsim.readers.files import CorpusFile, Unreadable, read_bytes
from relsim.readers.wrapping import Line, unwrapped

_PARAGRAPH_GAP = 1.25  # Times the page's usual distance between lines.
_MARGIN_LINES = 2
_LINE = re.compile("[^\r\n\ufffe]+\ufffe?")


def pdf_lines(file: CorpusFile) -> Iterator[Line]:
    import pypdfium2

    try:
        with closing(pypdfium2.PdfDocument(read_bytes(file.path))) as document:
            pages = [_page_lines(page) for page in document]
    except pypdfium2.PdfiumError as error:
        reason = "it needs a password" if "password" in str(error).lower() else "it is damaged, or it is no PDF"
        raise Unreadable(file.path, reason) from error
    if not any(pages):
        raise Unreadable(file.path, "it holds no text; a scan needs OCR first")
    return unwrapped((number, text) for number, page in enumerate(_without_margins(pages), 1) for text in page)


def _page_lines(page: Any) -> list[str]:
    """The lines, with an empty one wherever a wider gap parts two paragraphs."""
    import pypdfium2.raw

    with closing(page), closing(page.get_textpage()) as text:
        # PDFium writes a hyphen at a line's end as U+FFFE, and leaves that line end out.
        lines = [line for line in _LINE.finditer(text.get_text_range()) if not line[0].isspace()]
        starts = [pypdfium2.raw.FPDFText_GetCharIndexFromTextIndex(text, line.start()) for line in lines]
        heights = [text.get_charbox(start, loose=True)[1] if start >= 0 else 0 for start in starts]
    gaps = [above - below for above, below in zip(heights[:1] + heights, heights, strict=False)]
    downward = sorted(gap for gap in gaps if gap > 1)
    usual = median(downward[: len(downward) // 3 + 1] or [0])
    spaced = []
    for line, gap in zip(lines, gaps, strict=True):
        spaced += [""] * (gap > _PARAGRAPH_GAP * usual) + [line[0].replace("\ufffe", "-")]
    return spaced


def _without_margins(pages: list[list[str]]) -> Iterator[list[str]]:
    """Leave out page numbers and running heads, which would cut a sentence that runs over two pages."""

    def shape(line: str) -> str:
        return re.sub(r"\d+", "#", line.strip())

    def edges(page: list[str]) -> list[int]:
        filled = [at for at, line in enumerate(page) if line]
        return filled[:_MARGIN_LINES] + filled[-_MARGIN_LINES:] if len(filled) > _MARGIN_LINES else []

    page_word, count_word = ("|".join(words) for words in (reader_words().page_words, reader_words().page_count_words))
    page_number = re.compile(rf"(?i)\W*(({page_word}) )?#( ({count_word}|/) #)?\W*")
    uses = Counter(line for page in pages for line in {shape(page[at]) for at in edges(page)})
    running = {line for line, n in uses.items() if n >= max(2, len(pages) / 3) and not line.endswith((".", "。"))}
    for page in pages:
        margin = {at for at in edges(page) if shape(page[at]) in running or page_number.fullmatch(shape(page[at]))}
        yield "\n".join(line for at, line in enumerate(page) if at not in margin).strip("\n").split("\n")
