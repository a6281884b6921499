"""Saving paragraphs in each format that relsim reads, through libraries other than its own readers where one exists."""

import csv
import gzip
import html
import io
import json
import textwrap

import docx
import polars as pl
from openpyxl import Workbook
from reportlab.lib.styles import getSampleStyleSheet
from reportlab.platypus import Paragraph, SimpleDocTemplate, Spacer


def pdf(paragraphs, **options):
    def margins(canvas, document):
        canvas.drawString(72, 810, "A running head")
        canvas.drawString(300, 30, str(document.page))

    stream, style = io.BytesIO(), getSampleStyleSheet()["Normal"]
    story = [part for text in paragraphs for part in (Paragraph(html.escape(text), style), Spacer(1, 8))]
    SimpleDocTemplate(stream, **options).build(story, onFirstPage=margins, onLaterPages=margins)
    return stream.getvalue()


def word(paragraphs):
    document, stream = docx.Document(), io.BytesIO()
    for text in paragraphs[:-1]:
        document.add_paragraph(text)
    document.add_table(1, 1).cell(0, 0).text = paragraphs[-1]
    document.save(stream)
    return stream.getvalue()


def wrapped(text, width=70):
    return textwrap.fill(text, width, break_long_words=False)


def web_page(paragraphs):
    body = "".join(f"<p>{wrapped(html.escape(text))}</p>\n" for text in paragraphs)
    return f"<html><head><style>p {{}}</style></head><body><nav>Home</nav>\n{body}<script>let a;</script></body></html>"


def table(paragraphs, separator=","):
    stream = io.StringIO()
    csv.writer(stream, delimiter=separator).writerows([("id", "Text"), *enumerate(paragraphs)])
    return stream.getvalue()


def parquet(paragraphs):
    pl.DataFrame({"id": range(len(paragraphs)), "text": paragraphs}).write_parquet(stream := io.BytesIO())
    return stream.getvalue()


def workbook(sheets):
    book = Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(stream := io.BytesIO())
    return stream.getvalue()


def json_lines(paragraphs):
    return "".join(json.dumps({"id": i, "text": text}) + "\n" for i, text in enumerate(paragraphs))


FORMATS = {
    "a.pdf": pdf,
    "a.docx": word,
    "a.html": web_page,
    "a.md": lambda paragraphs: "---\ntitle: Notes\n---\n" + "\n\n".join([*map(wrapped, paragraphs), "```\ncode\n```"]),
    "a.csv": table,
    "semicolons.csv": lambda paragraphs: "A title\n\n" + table(paragraphs, ";"),
    "a.tsv": lambda paragraphs: table(paragraphs, "\t"),
    "a.parquet": parquet,
    "a.parquet.gz": lambda paragraphs: gzip.compress(parquet(paragraphs)),
    "a.jsonl": json_lines,
    "a.json": lambda paragraphs: json.dumps([{"text": text} for text in paragraphs], indent=2),
    "utf-16.txt": lambda paragraphs: "\n".join(paragraphs).encode("utf-16"),
    "wiki_00": lambda paragraphs: (
        '<doc id="1" url="u" title="t">\n' + html.escape("\n".join(paragraphs)) + "\n</doc>\n"
    ),
    "wiki_01": lambda paragraphs: json_lines(["\n".join(paragraphs)]),
    "wrapped.txt": lambda paragraphs: "\n\n".join(map(wrapped, paragraphs)),
    "narrow.txt": lambda paragraphs: "\n".join("   " + wrapped(text, 45) for text in paragraphs),
}
