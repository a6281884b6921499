"""PDF, through PDFium. A line's number is its page.

A PDF holds letters and their places. Its lines, columns, tables and paragraphs are worked out here, in that order.
"""

from collections.abc import Iterator
from contextlib import closing

import pypdfium2

from relsim.readers.blocks import Block, Omission
from relsim.readers.files import MAX_BINARY, CorpusFile, Unreadable, seekable
from relsim.readers.outline import structured
from relsim.readers.pdf.asides import set_asides_apart
from relsim.readers.pdf.flow import document_blocks
from relsim.readers.pdf.legibility import DAMAGED, SCANNED, check_legibility
from relsim.readers.pdf.lines import read_page
from relsim.readers.pdf.margins import drop_line_numbers, drop_running_heads
from relsim.readers.pdf.page import Page
from relsim.readers.pdf.pdfium import fill_in_form
from relsim.readers.pdf.spaces import with_spaces_closed


def pdf_blocks(file: CorpusFile) -> Iterator[Block | Omission]:
    if file.path.stat().st_size > MAX_BINARY:
        raise Unreadable(file.path, f"it has over {MAX_BINARY:,} bytes; split it")
    try:
        with seekable(file.path) as stream, closing(pypdfium2.PdfDocument(stream)) as document:
            pages = [_page(document, index) for index in range(len(document))]
    except pypdfium2.PdfiumError as error:
        reason = "it needs a password" if "password" in str(error).lower() else "it is damaged, or it is no PDF"
        raise Unreadable(file.path, reason) from error
    has_text = any(page.lines for page in pages)
    drop_running_heads(pages)
    for page in pages:
        check_legibility(page)
        drop_line_numbers(page)
        page.lines = with_spaces_closed(page.lines, page.walls)
        set_asides_apart(page)
    omissions = [Omission(reason, page.number) for page in pages for reason in dict.fromkeys(page.omitted)]
    if not any(page.lines or page.asides for page in pages):
        faults = [omission.reason for omission in omissions if omission.reason != SCANNED]
        if faults or not has_text:
            reason = f"it holds only {faults[0]}" if faults else "it holds no text; a scan needs OCR first"
            raise Unreadable(file.path, reason)
    yield from structured(document_blocks(pages))
    yield from omissions


def _page(document: pypdfium2.PdfDocument, index: int) -> Page:
    try:
        with closing(document[index]) as page:
            if not fill_in_form(page):
                return read_page(page, index + 1)
        with closing(document[index]) as page:
            return read_page(page, index + 1)
    except pypdfium2.PdfiumError:
        return Page(index + 1, 0, omitted=[DAMAGED])
