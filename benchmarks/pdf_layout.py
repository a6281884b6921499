"""How many sentences of a manual's HTML edition come whole out of its PDF, by relsim and by other libraries.

Usage: python -m benchmarks.pdf_layout PDF HTML_FILE...
A library that is not installed is passed over: liteparse, pdf_oxide, pdfminer.six and pdftext.
"""

import re
import sys
import time
import unicodedata
from importlib.util import find_spec
from pathlib import Path

import polars as pl
import turbohtml

from benchmarks.tables import print_table
from relsim.parsing.models import find_model
from relsim.progress import Progress
from tests.support.reading import read


def words_of(text: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", text).lower()))


def sentences_of(pages: list[str]) -> set[str]:
    """Those of eight words or more, without note marks."""
    found = set()
    for name in pages:
        page = turbohtml.parse(Path(name).read_bytes())
        for mark in page.select("sup, a.footnote-reference, a.brackets"):
            mark.decompose()
        for paragraph in page.select("p"):
            sentences = re.split(r"(?<=[.!?]) (?=[A-Z])", " ".join(paragraph.text.split()))
            found |= {words_of(each) for each in sentences if each.count(" ") > 6 and each.endswith(".")}
    return found


def by_relsim(path: str) -> list[str]:
    return read(Path(path), find_model("en_core_web_sm", Progress()).folder / "vocab" / "strings.json")


def by_liteparse(path: str) -> list[str]:
    from liteparse import LiteParse

    pages = LiteParse(ocr_enabled=False, quiet=True, num_workers=1, extract_blocks=True).parse(path).pages
    blocks = [block for page in pages for block in page.blocks or ()]
    cells = [cell.text for block in blocks for row in [block.header or [], *(block.rows or [])] for cell in row]
    return [block.text or " ".join(block.lines or ()) for block in blocks] + cells


def by_pdf_oxide(path: str) -> list[str]:
    from pdf_oxide import PdfDocument

    document = PdfDocument(path)
    return [text for page in range(document.page_count()) for text in document.to_markdown(page).split("\n\n")]


def by_pdfminer(path: str) -> list[str]:
    from pdfminer.high_level import extract_text

    return extract_text(path).replace("-\n", "").split("\n\n")


def by_pdftext(path: str) -> list[str]:
    from pdftext.extraction import dictionary_output

    blocks = (block for page in dictionary_output(path) for block in page["blocks"])
    texts = ("".join(span["text"] for line in block["lines"] for span in line["spans"]) for block in blocks)
    return [re.sub("[-\x02]\n", "", text) for text in texts]


def main() -> None:
    pdf, *pages = sys.argv[1:]
    wanted, rows = sentences_of(pages), []
    for reader in (by_relsim, by_liteparse, by_pdf_oxide, by_pdfminer, by_pdftext):
        if find_spec(name := reader.__name__.removeprefix("by_")):
            started = time.perf_counter()
            paragraphs = reader(pdf)
            seconds, text = time.perf_counter() - started, f" {' | '.join(map(words_of, paragraphs))} "
            rows.append([name, f"{sum(f' {each} ' in text for each in wanted) / len(wanted):.3f}", f"{seconds:.1f}"])
    print_table(
        "PDF layout", pl.DataFrame(rows, ["Reader", f"Whole, of {len(wanted):,} sentences", "Seconds"], orient="row")
    )


if __name__ == "__main__":
    main()
