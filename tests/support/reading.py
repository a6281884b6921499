"""Reading a file as far as the parser, and writing DOCX and PDF files by hand."""

import io
import zipfile
from pathlib import Path
from types import SimpleNamespace

import polars as pl

from relsim.readers.clean import clean, spans_of
from relsim.readers.formats import find_files
from relsim.readers.shards import shards_of

TRANSITIONAL = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
STRICT = "http://purl.oclc.org/ooxml/wordprocessingml/main"


def read_document(path, lexicon=None, column=None, encoding="utf-8"):
    """Its blocks, each with the texts that it is linked to, its omissions, and its emphasis."""
    files, _ = find_files([path], Path("none"), encoding, column)
    blocks, omissions, spans = {}, [], []
    for shard in shards_of({1: files[0]}):
        for error in shard.failed.values():
            raise error
        rows = clean(shard.take_lines(), lexicon)
        texts = rows.group_by("block", maintain_order=True).agg(pl.first("line"), pl.col("text").str.join())
        for row in texts.join(shard.table("blocks"), on="block", maintain_order="left").iter_rows(named=True):
            blocks[row["block"]] = SimpleNamespace(**row, links={})
        for _, block, role, other in shard.table("links").iter_rows():
            if block in blocks and other in blocks:
                blocks[block].links.setdefault(role, []).append(blocks[other].text)
        omissions += shard.table("omissions").drop("source_id").rows()
        spans += spans_of(rows, texts["text"]).select("kind", "text").rows()
    return SimpleNamespace(blocks=list(blocks.values()), omissions=omissions, spans=spans)


def read(path, *options, **named):
    """The paragraphs that the parser would be given."""
    return [block.text for block in read_document(path, *options, **named).blocks]


def outline(path):
    return [(block.kind, block.depth, block.text) for block in read_document(path).blocks]


def links(path, role):
    return {block.text: block.links[role] for block in read_document(path).blocks if role in block.links}


def word_file(body, namespace=TRANSITIONAL, **parts):
    """`parts` are named by their kind. Each is XML without its root, or a file's name and content."""
    prefixes = f'xmlns:w="{namespace}" ' + " ".join(f'xmlns:{name}="urn:{name}"' for name in ("r", "m", "mc", "o"))
    with zipfile.ZipFile(stream := io.BytesIO(), "w") as archive:
        archive.writestr("word/document.xml", f"<w:document {prefixes}><w:body>{body}</w:body></w:document>")
        listed = ""
        for kind, part in parts.items():
            name, content = (f"{kind}.xml", f"<w:x {prefixes}>{part}</w:x>") if isinstance(part, str) else part
            archive.writestr(f"word/{name}", content)
            listed += f'<Relationship Id="{kind}" Type="urn:x/{kind}" Target="{name}"/>'
        archive.writestr("word/_rels/document.xml.rels", f"<Relationships>{listed}</Relationships>")
    return stream.getvalue()


def run(text, properties=""):
    return f'<w:r><w:rPr>{properties}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def paragraph(*runs, properties=""):
    return f"<w:p><w:pPr>{properties}</w:pPr>{''.join(r if r.startswith('<') else run(r) for r in runs)}</w:p>"


FONTS = {"R": "Helvetica", "B": "Helvetica-Bold", "I": "Helvetica-Oblique", "C": "Courier"}
PICTURE = "q 500 0 0 700 50 50 cm BI /W 1 /H 1 /CS /G /BPC 8 /F /AHx ID 80> EI Q\n"


def pdf_file(*pages):
    """Each page is a content stream."""
    fonts = " ".join(
        f"/{key} <</Type/Font/Subtype/Type1/BaseFont/{name}/Encoding/WinAnsiEncoding>>" for key, name in FONTS.items()
    )
    kids = " ".join(f"{3 + 2 * at} 0 R" for at in range(len(pages)))
    objects = [b"<</Type/Catalog/Pages 2 0 R>>", f"<</Type/Pages/Kids[{kids}]/Count {len(pages)}>>".encode()]
    for at, content in enumerate(pages):
        content = content if isinstance(content, bytes) else content.encode("cp1252")
        page = (
            f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Contents {4 + 2 * at} 0 R/Resources<</Font<<{fonts}>>>>>>"
        )
        objects += [page.encode(), b"<</Length %d>>stream\n%s\nendstream" % (len(content), content)]
    body = b"".join(b"%d 0 obj\n%s\nendobj\n" % numbered for numbered in enumerate(objects, 1))
    return b"%PDF-1.4\n" + body + b"trailer\n<</Root 1 0 R>>\n%%EOF\n"


def shown(x, y, *lines, font="R", size=10, leading=12):
    """Lines one under another, the first with its baseline this far from the top."""
    escaped = (line.replace("(", r"\(").replace(")", r"\)") for line in lines)
    return "".join(
        f"BT /{font} {size} Tf {x} {800 - y - at * leading} Td ({line}) Tj ET\n" for at, line in enumerate(escaped)
    )


def rule(left, right, y):
    return f"0.5 w {left} {800 - y} m {right} {800 - y} l S\n"
