"""One small manual with every kind of block, in each format that can show them."""

from tests.support.reading import paragraph, pdf_file, rule, run, shown, word_file

OUTLINE = [
    ("heading", 1, "Pumps"),
    ("paragraph", 0, "A pump is a machine. There are two kinds:"),
    ("item", 1, "rotary pumps"),
    ("item", 2, "gear pumps"),
    ("item", 1, "piston pumps"),
    ("heading", 2, "Glossary"),
    ("term", 1, "impeller"),
    ("definition", 1, "A rotor that moves the fluid."),
    ("caption", 0, "Parts and their metals"),
    *[("header", 0, text) for text in ("Part", "Metal")],
    *[("cell", 0, text) for text in ("shaft", "steel", "casing", "iron")],
]
HTML = """<!doctype html><title>Manual</title><nav><a href="/">Home</a></nav>
<h1>Pumps</h1>
<p>A <b>pump</b> is a machine<sup>1</sup>. There are two kinds:
<ul><li>rotary pumps<ul><li>gear pumps</ul><li>piston pumps</ul>
<h2>Glossary</h2>
<dl><dt>impeller<dd>A rotor that moves the fluid.</dl>
<table><caption>Table 1. Parts and their metals</caption>
<tr><th>Part<th>Metal<tr><td>shaft<td>steel<tr><td>casing<td>iron</table>"""
MARKDOWN = """---
title: Manual
---
# Pumps

A **pump** is a machine[^1]. There are two kinds:

- rotary pumps
  - gear pumps
- piston pumps

## Glossary

impeller
: A rotor that moves the fluid.

Table 1: Parts and their metals

| Part | Metal |
|---|---|
| shaft | steel |
| casing | iron |
"""
TEXT = """Pumps
=====

A pump is a machine[1]. There are two kinds:

* rotary pumps
    - gear pumps
* piston pumps

Glossary
--------

impeller
    A rotor that moves the fluid.

Table 1: Parts and their metals
"""
ROWS = [("Part", "Metal"), ("shaft", "steel"), ("casing", "iron")]
WORD_STYLES = "".join(
    f'<w:style w:styleId="S{at}"><w:name w:val="{name}"/></w:style>'
    for at, name in enumerate(["heading 1", "heading 2", "caption"])
)


def _item(text, level):
    return paragraph(text, properties=f'<w:numPr><w:ilvl w:val="{level}"/><w:numId w:val="3"/></w:numPr>')


WORD_BODY = "".join(
    [
        paragraph("Pumps", properties='<w:pStyle w:val="S0"/>'),
        paragraph(
            "A ",
            run("pump", "<w:b/>"),
            " is a machine",
            run("1", '<w:vertAlign w:val="superscript"/>'),
            ". There are two kinds:",
        ),
        _item("rotary pumps", 0) + _item("gear pumps", 1) + _item("piston pumps", 0),
        paragraph("Glossary", properties='<w:pStyle w:val="S1"/>'),
        paragraph("impeller") + paragraph("A rotor that moves the fluid.", properties='<w:ind w:left="720"/>'),
        paragraph("Table 1 Parts and their metals", properties='<w:pStyle w:val="S2"/>'),
        "<w:tbl>",
        *(f"<w:tr><w:tc>{paragraph(part)}</w:tc><w:tc>{paragraph(metal)}</w:tc></w:tr>" for part, metal in ROWS),
        "</w:tbl>",
    ]
)
PDF_PAGE = "".join(
    [
        shown(72, 100, "Pumps", font="B", size=18),
        "BT /R 10 Tf 72 670 Td (A ) Tj /B 10 Tf (pump) Tj /R 10 Tf ( is a machine) Tj /R 7 Tf 4 Ts (1) Tj ",
        "/R 10 Tf 0 Ts (. There are two kinds:) Tj ET\n",
        shown(80, 150, "• rotary pumps") + shown(100, 162, "• gear pumps") + shown(80, 174, "• piston pumps"),
        shown(72, 210, "Glossary", font="B", size=14),
        shown(72, 235, "impeller") + shown(100, 252, "A rotor that moves the fluid."),
        shown(72, 285, "Table 1: Parts and their metals"),
        *(
            shown(75, 312 + 18 * at, part) + shown(200, 312 + 18 * at, metal) + rule(72, 300, 317 + 18 * at)
            for at, (part, metal) in enumerate(ROWS)
        ),
    ]
)
MANUALS = {
    "a.html": HTML,
    "a.md": MARKDOWN,
    "a.docx": word_file(WORD_BODY, styles=WORD_STYLES),
    "a.pdf": pdf_file(PDF_PAGE),
    "a.txt": TEXT,
}
