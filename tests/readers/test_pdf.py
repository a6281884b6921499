import io
import textwrap

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from reportlab.lib.styles import ParagraphStyle
from reportlab.platypus import BaseDocTemplate, Frame, PageTemplate, Paragraph, SimpleDocTemplate, Table

from relsim import RelsimError
from tests.support.reading import PICTURE, links, outline, pdf_file, read, read_document, rule, shown

FIRST = "The mill stands by the river, where a wheel of oak turns two heavy stones that grind the corn of the valley."
SECOND = "Its miller keeps a boat for the days when water covers the road, which happens in most of the wet winters."


def lines(text, width=44):
    return textwrap.wrap(text, width)


@settings(max_examples=15)
@given(st.integers(1, 2), st.integers(0, 60), st.sampled_from([0, 4]), st.sampled_from([11, 14, 20]), st.booleans())
def test_any_layout_gives_the_text_that_was_set(
    tmp_path_factory, example_paragraphs, columns, first, alignment, leading, indented
):
    def margins(canvas, document):
        canvas.drawString(72, 810, f"Chapter {document.page // 2}")
        canvas.drawString(280, 30, f"Page {document.page}")

    texts = [text for text in example_paragraphs[first : first + 30] if text.isascii()] * 2
    style = ParagraphStyle(
        "", leading=leading, alignment=alignment, firstLineIndent=15 * indented, spaceAfter=8 * (not indented)
    )
    frames = [Frame(60 + at * 480 / columns, 70, 480 / columns - 10, 700) for at in range(columns)]
    template = PageTemplate(frames=frames, onPage=margins)
    BaseDocTemplate(stream := io.BytesIO(), pageTemplates=template).build([Paragraph(text, style) for text in texts])
    (path := tmp_path_factory.mktemp("pdf") / "a.pdf").write_bytes(stream.getvalue())
    assert " ".join(read(path)) == " ".join(texts)


@pytest.mark.parametrize("order", ["by rows", "right first", "upwards"])
def test_columns_are_read_in_turn_whatever_order_they_are_drawn_in(write, order):
    placed = [
        (x, 130 + 12 * at, line) for x, text in ((60, FIRST), (320, SECOND)) for at, line in enumerate(lines(text))
    ]
    key = {"by rows": lambda p: p[1], "right first": lambda p: -p[0], "upwards": lambda p: -p[1]}[order]
    page = shown(200, 100, "Of mills and their keepers", size=16) + "".join(shown(*p) for p in sorted(placed, key=key))
    assert read(write("a.pdf", pdf_file(page))) == ["Of mills and their keepers", FIRST, SECOND]


@pytest.mark.parametrize("x", [40, 330, None])
def test_line_numbers_go(write, x):
    own = lines(f"{FIRST} {SECOND}")
    numbers = [str(41 + at) for at in range(len(own))]
    page = (
        shown(72, 100, *own) + shown(x, 100, *numbers)
        if x
        else shown(72, 100, *map(" ".join, zip(numbers, own, strict=True)))
    )
    assert read(write("a.pdf", pdf_file(page))) == [f"{FIRST} {SECOND}"]


@pytest.mark.parametrize(
    ("between", "kind", "text"),
    [
        (shown(72, 740, "3 See the parish map.", size=8), "note", "See the parish map."),
        (rule(72, 170, 725) + shown(72, 740, "3 See the parish map."), "note", "See the parish map."),
        (shown(72, 400, "Figure 2. The wheel."), "caption", "The wheel."),
    ],
)
def test_a_sentence_goes_on_past_what_interrupts_it(write, between, kind, text):
    *start, end = lines(FIRST)
    path = write(
        "a.pdf",
        pdf_file(shown(72, 100, *start) + between + shown(300, 780, "1"), shown(72, 100, end) + shown(300, 780, "2")),
    )
    assert outline(path) == [("paragraph", 0, FIRST), (kind, 0, text)]


def test_a_table_of_contents_goes_and_other_leaders_leave_their_words(write):
    contents = shown(72, 100, *(f"{at}. Part {'. ' * 30}{at}" for at in range(1, 12)))
    few = shown(72, 100, f"Oiling the wheel {'.' * 30} 12", f"Weight {'.' * 30} 40 kg")
    assert read(write("a.pdf", pdf_file(contents, few))) == ["Oiling the wheel", "Weight – 40 kg"]


def test_cells_wrap_and_a_table_goes_on_over_the_page(write):
    def page(*rows):
        header = shown(72, 100, "Part", font="B") + shown(200, 100, "Use", font="B") + rule(70, 400, 104)
        return header + "".join(
            shown(72, y, name) + shown(200, y, *use) + rule(70, 400, y + 12 * len(use) - 7) for y, name, use in rows
        )

    first = page(
        (118, "wheel", ["Turns the shaft when the", "sluice is open."]), (146, "stone", ["Grinds the corn and the"])
    )
    path = write("a.pdf", pdf_file(first, page((118, "", ["beans of the valley."]), (134, "sack", ["Holds flour."]))))
    assert links(path, "row_header") == {
        "Turns the shaft when the sluice is open.": ["wheel"],
        "Grinds the corn and the beans of the valley.": ["stone"],
        "Holds flour.": ["sack"],
    }
    assert links(path, "column_header")["Holds flour."] == ["Use"]


def test_struck_words_a_black_box_a_watermark_and_code_are_not_read(write):
    page = shown(72, 100, "A mill is a") + shown(120, 100, "church") + shown(154, 100, "building.") + rule(120, 150, 97)
    page += (
        shown(72, 140, "The owner is in debt.") + "0 g 70 657 110 13 re f\n" + shown(72, 180, "grind(corn);", font="C")
    )
    document = read_document(write("a.pdf", pdf_file(page + "BT /R 60 Tf 0.7 0.7 -0.7 0.7 150 300 Tm (DRAFT) Tj ET")))
    assert [block.text for block in document.blocks] == ["A mill is a building."]
    assert document.omissions == [("hidden or struck text", 1)]


def test_a_page_that_is_turned_is_read(write):
    assert read(write("a.pdf", pdf_file("0 1 -1 0 800 0 cm\n" + shown(72, 300, *lines(FIRST))))) == [FIRST]


def test_scanned_and_garbled_pages_are_named(project, write, notes):
    shifted = "".join(chr(ord(letter) + 1) if letter.isalpha() else letter for letter in f"{FIRST} {SECOND}")
    garbled = shown(72, 100, *lines(shifted))
    path = write(
        "a.pdf",
        pdf_file(shown(72, 100, *lines(FIRST)), PICTURE, PICTURE, "", garbled, PICTURE + shown(72, 300, "Copy")),
    )
    project.ingest(path)
    assert notes.heard == [
        f"Left out of {path}: a garbled text layer, which needs OCR (page 5).",
        f"Left out of {path}: images with no text layer, which need OCR (pages 2-3, 6).",
    ]
    assert sorted(project.sql("select page from omissions")["page"]) == [2, 3, 5, 6]
    with pytest.raises(RelsimError, match="only a garbled text layer"):
        read(write("b.pdf", pdf_file(garbled)))


@pytest.mark.parametrize("alignment", ["TOP", "MIDDLE", "BOTTOM"])
@pytest.mark.parametrize("grid", [[], [("GRID", (0, 0), (-1, -1), 0.5, "black")]])
def test_a_table_with_or_without_lines_however_its_cells_are_aligned(write, alignment, grid):
    rows = [("Part", "Use", "Wood"), ("wheel", FIRST, "oak"), ("boat", SECOND, "elm"), ("sack", "Holds flour.", "none")]
    style = ParagraphStyle("")
    cells = [[Paragraph(text if at else f"<b>{text}</b>", style) for text in row] for at, row in enumerate(rows)]
    table = Table(cells, [70, 200, 70], style=[("VALIGN", (0, 0), (-1, -1), alignment), *grid])
    SimpleDocTemplate(stream := io.BytesIO()).build([Paragraph(f"{FIRST} {SECOND} So it is.", style), table])
    path = write("a.pdf", stream.getvalue())
    assert links(path, "row_header") == {text: [row[0]] for row in rows[1:] for text in row[1:]}
    assert links(path, "column_header") == {
        text: [name] for row in rows[1:] for name, text in zip(rows[0], row, strict=True)
    }


def test_a_sentence_that_opens_each_page_and_a_list_of_values_are_text(write):
    tops = [f"A mill of class {number} has {number} pairs of stones." for number in (1, 2, 3)]
    values = shown(72, 300, "The stones weigh:", f"Upper {'.' * 20} 310", f"Lower {'.' * 20} 450")
    pages = [shown(72, 80, top) + shown(72, 130, *lines(FIRST)) + values * (top is tops[2]) for top in tops]
    assert read(write("a.pdf", pdf_file(*pages))) == [
        *(text for top in tops for text in (top, FIRST)),
        *("The stones weigh:", "Upper – 310", "Lower – 450"),
    ]


def test_a_large_initial_joins_its_word_and_invisible_text_is_not_read(write):
    page = (
        shown(72, 112, "T", size=30) + shown(92, 100, *lines(FIRST[1:])) + "3 Tr " + shown(72, 200, "A mill is a fish.")
    )
    assert read(write("a.pdf", pdf_file(page))) == [FIRST]
    assert read(write("a.pdf", pdf_file(PICTURE + "3 Tr " + shown(72, 100, *lines(FIRST))))) == [FIRST]


def test_a_cell_that_spans_two_columns_does_not_merge_them(write):
    rows = [[(72, "Mill"), (180, "All that belongs to the old mill by the river")], [(180, "wheel"), (300, "of oak")]]
    rows += [[(180, "stone"), (300, "of grit")]]
    page = "".join(
        shown(x, 100 + 18 * at, text) + rule(70, 420, 105 + 18 * at) for at, row in enumerate(rows) for x, text in row
    )
    assert [block.table_column for block in read_document(write("a.pdf", pdf_file(page))).blocks] == [1, 2, 2, 3, 2, 3]
