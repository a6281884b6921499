import pytest

from tests.support.reading import STRICT, links, outline, paragraph, read, read_document, run, word_file

TEXT = "A lathe is a machine."
BOX = f"<w:txbxContent>{paragraph(TEXT)}</w:txbxContent>"
HIDING_STYLES = (
    '<w:style w:styleId="Gone"><w:rPr><w:vanish/></w:rPr></w:style>'
    '<w:style w:styleId="Draft"><w:basedOn w:val="Gone"/></w:style>'
    '<w:style w:styleId="T1"><w:name w:val="toc 1"/></w:style>'
)


@pytest.mark.parametrize(
    "body",
    [
        paragraph(
            "A ", f"<w:moveFrom>{run('machine')}</w:moveFrom>", "lathe is a ", f"<w:moveTo>{run('machine.')}</w:moveTo>"
        ),
        paragraph("A lathe is a ", f"<w:del>{run('toy')}</w:del><w:ins>{run('machine.')}</w:ins>"),
        paragraph("A lathe is a ", run("toy ", "<w:dstrike/>"), run("machine.", '<w:strike w:val="0"/>')),
        paragraph(TEXT, run(" It is a toy.", '<w:rStyle w:val="Draft"/>')),
        paragraph("A lathe is", properties="<w:rPr><w:del/></w:rPr>") + paragraph(" a machine."),
        paragraph("A lathe is a", "<w:r><w:br/></w:r>", "machine.", run("c", '<w:vertAlign w:val="superscript"/>')),
        paragraph(
            f"<w:r><mc:AlternateContent><mc:Choice>{BOX}</mc:Choice><mc:Fallback>{BOX}</mc:Fallback></mc:AlternateContent></w:r>"
        ),
        paragraph("Lathes 3", properties='<w:pStyle w:val="T1"/>')
        + f"<w:sdt><w:sdtContent>{paragraph(TEXT)}</w:sdtContent></w:sdt>",
        paragraph("<w:r><w:instrText>REF a</w:instrText></w:r>", TEXT),
    ],
)
def test_a_document_reads_as_it_shows(write, body):
    assert read(write("a.docx", word_file(body, styles=HIDING_STYLES))) == [TEXT]


def test_the_strict_form_with_symbols_and_a_formula(write):
    power = "<m:sSup><m:e><m:r><m:t>r</m:t></m:r></m:e><m:sup><m:r><m:t>2</m:t></m:r></m:sup></m:sSup>"
    symbol = '<w:r><w:sym w:font="Symbol" w:char="F067"/></w:r>'
    body = paragraph(
        symbol, " rays of 5 ", run("m", '<w:rFonts w:ascii="Symbol"/>'), "m fade by ", f"<m:oMath>{power}</m:oMath>"
    )
    assert read(write("a.docx", word_file(body, STRICT))) == ["γ rays of 5 μm fade by r²"]


def test_only_the_notes_of_text_that_stands_are_read(write):
    notes = "".join(
        f'<w:footnote w:id="{at}">{paragraph(text)}</w:footnote>' for at, text in enumerate(["Old.", "New."])
    )
    body = paragraph(
        TEXT, '<w:del><w:r><w:footnoteReference w:id="0"/></w:r></w:del><w:r><w:footnoteReference w:id="1"/></w:r>'
    )
    assert outline(write("a.docx", word_file(body, footnotes=notes))) == [("paragraph", 0, TEXT), ("note", 0, "New.")]


def test_embedded_parts_are_read_or_named(write):
    parts = {
        "a": ("a.htm", "<p>One.</p>"),
        "b": ("b.docx", word_file(paragraph("Two."))),
        "c": ("c.rtf", "{\\rtf1 Three.}"),
    }
    document = read_document(
        write("a.docx", word_file("".join(f'<w:altChunk r:id="{key}"/>' for key in parts), **parts))
    )
    assert [block.text for block in document.blocks] == ["One.", "Two."]
    assert document.omissions == [("the embedded part c.rtf", None)]


def test_a_merged_cell_heads_each_of_its_rows(write):
    def row(*cells, properties=""):
        return f"<w:tr><w:trPr>{properties}</w:trPr>{''.join(f'<w:tc>{cell}</w:tc>' for cell in cells)}</w:tr>"

    rows = [
        row(paragraph("Tool"), paragraph("Part")),
        row('<w:tcPr><w:vMerge w:val="restart"/></w:tcPr>' + paragraph("lathe"), paragraph("chuck")),
        row("<w:tcPr><w:vMerge/></w:tcPr>", paragraph("bed")),
        row(paragraph("toy"), paragraph("string"), properties="<w:del/>"),
    ]
    path = write("a.docx", word_file(f"<w:tbl>{''.join(rows)}</w:tbl>"))
    assert links(path, "row_header") == {"chuck": ["lathe"], "bed": ["lathe"]}
    assert links(path, "column_header") == {"lathe": ["Tool"], "chuck": ["Part"], "bed": ["Part"]}


def test_a_bold_term_before_a_tab_and_a_paragraph_inside_a_list(write):
    entry = paragraph(run("Chuck", "<w:b/>"), "<w:r><w:tab/></w:r>", "A clamp.")
    item = paragraph("Oil it.", properties='<w:pStyle w:val="List Bullet"/>')
    rest = paragraph("Do so daily.", properties='<w:pStyle w:val="List Continue"/>')
    assert outline(write("a.docx", word_file(entry + item + rest))) == [
        *[("term", 1, "Chuck"), ("definition", 1, "A clamp.")],
        *[("item", 1, "Oil it."), ("paragraph", 1, "Do so daily.")],
    ]
