import pytest

from relsim import RelsimError
from tests.support.reading import read, read_document

TEXT = "A kiln is an oven."


@pytest.mark.parametrize(
    "page",
    [
        f"<title>T</title><main>{TEXT}</main>",
        f"<html><body></body></html><p>{TEXT}",
        f"<nav><div><a href=x>Up</a></nav><p>{TEXT}",
        "<p>A <x-term>kiln</x-term> is an <o:p>oven</o:p>.",
        "<p>A kiln is an<br>oven.",
        "<p>A <ruby>kiln<rp>(<rt>kil<rp>)</ruby> is an oven.",
        f'<?xml version="1.0"?><html><head><title/><script src="a.js"/></head><body><p>{TEXT}</p></body></html>',
        "<div>" * 3000 + TEXT,
        f"<pre>{TEXT}</pre><pre>for (;;) heat();</pre><div class=highlight><pre>Burn it all now.</pre></div>",
        f'<div class="navheader">Prev Up</div><p>{TEXT}</p><div role=navigation>Next</div><footer>By us.</footer>',
        f"<div><a href=a>Start</a></div><p>{TEXT}</p><p><a href=a>Home</a> | <a href=b>Shop</a> | Ovens</p>",
        f"<aside>Buy ours.</aside><main><p>{TEXT}<a class=headerlink href=#k>¶</a><p><button>Copy</button></main>",
        f'<div id="index-of-ovens"><p>{TEXT}</div>',
    ],
)
def test_the_text_of_a_page_and_nothing_else(write, page):
    assert read(write("a.html", page)) == [TEXT]


@pytest.mark.parametrize(
    "hidden",
    [
        "<del>{}</del>",
        "<s>{}</s>",
        "<span hidden>{}</span>",
        '<span style="DISPLAY: none">{}</span>',
        '<span style="text-decoration:line-through">{}</span>',
        "<style>p span.c1, .c9 {{display:none}} span {{display:inline}}</style><span class=c1>{}</span>",
    ],
)
def test_what_is_struck_or_hidden_is_left_out_and_named(write, hidden):
    document = read_document(write("a.html", f"<p>A kiln is an {hidden.format('old and ugly kind of ')}oven."))
    assert [block.text for block in document.blocks] == [TEXT]
    assert document.omissions == [("hidden or struck text", None)]


def test_links_under_a_lead_in_and_closed_tabs_are_content(write):
    page = (
        "<p>Kinds:<ul><li><a href=a>kilns</a><li><a href=b>stoves</a></ul><div role=tabpanel hidden>Both are hot.</div>"
    )
    assert read(write("a.html", page)) == ["Kinds:", "kilns", "stoves", "Both are hot."]
    assert read(write("a.html", page.partition("<div")[0])) == ["Kinds:", "kilns", "stoves"]


@pytest.mark.parametrize(
    ("marked", "text"),
    [
        ("tin<sup>b</sup> and ore<sup>1,2</sup>, or slag.<sup>[12]</sup>", "tin and ore, or slag."),
        ("in 1999<sup>3</sup> it was<sup>*</sup> Pyrex<sup>®</sup>", "in 1999 it was Pyrex"),
        ('clay<sup><a href="n.html">4</a></sup> and sand<a href="#n5">[5]</a>', "clay and sand"),
        ("5 m<sup>2</sup>, 10<sup>-3</sup> and (a+b)<sup>2</sup>", "5 m², 10⁻³ and (a+b)²"),
        ("Ca<sup>2+</sup> in H<sub>2</sub>O with <sup>14</sup>C", "Ca2+ in H2O with ¹⁴C"),
        ("the 2<sup>nd</sup> firing", "the 2nd firing"),
        ("<sup>7</sup>The glaze", "The glaze"),
        ("copper² is red", "copper is red"),
        (
            "so <math><msup> <mi>x</mi> <mn>2</mn> </msup><annotation>x^2</annotation></math> grows",
            "so x² grows",
        ),
    ],
)
def test_a_note_mark_goes_and_an_exponent_stays(write, marked, text):
    assert read(write("a.html", f"<p>{marked}</p>")) == [text]


def test_a_line_break_between_two_things_parts_them(write):
    assert read(write("a.html", "<p>Acme Ltd<br>Mill Road<br>It is shut.<br>it is</p>")) == [
        "Acme Ltd",
        "Mill Road",
        "It is shut.",
        "it is",
    ]


@pytest.mark.parametrize(
    ("start", "saved_as", "named"),
    [
        ('<meta charset="koi8-r">', "koi8-r", "utf-8"),
        ('<meta http-equiv="Content-Type" content="text/html; charset=windows-1251">', "cp1251", "gbk"),
        ('<?xml version="1.0" encoding="iso-8859-5"?>', "iso-8859-5", "utf-8"),
        ("", "utf-16", "utf-8"),
        ("", "koi8-r", "koi8-r"),
    ],
)
def test_a_page_is_read_in_the_encoding_that_it_declares(write, start, saved_as, named):
    assert read(write("a.html", f"{start}<p>Печь горит.".encode(saved_as)), encoding=named) == ["Печь горит."]


def test_emphasis_is_found_across_lines_and_spaces(write):
    page = "<p>The <b> rotary\n <i>kiln</i> </b>is a <dfn>long</dfn>  <em class=firstterm>oven,</em> too."
    assert sorted(read_document(write("a.html", page)).spans) == [
        *[("bold", "rotary kiln"), ("defined", "long"), ("defined", "oven")],
        *[("italic", "kiln"), ("italic", "oven")],
    ]


def test_relsims_own_report_is_no_document(farm_project, tmp_path):
    farm_project.report(tmp_path / "report.html")
    with pytest.raises(RelsimError, match="a report that relsim wrote"):
        read(tmp_path / "report.html")


def test_what_a_button_opens_is_read_and_what_stands_apart_stays_apart(write):
    page = "<dl><dt><button aria-expanded=false aria-controls=d>kiln</button><dd id=d hidden>An oven.</dl>"
    page += "<p>Clay<span class=sidenote>It is dug.</span> is fired."
    page += '<div style="display:flex"><span>Glaze</span><span>A coat.</span></div>'
    assert read(write("a.html", page)) == ["kiln", "An oven.", "Clay is fired.", "It is dug.", "Glaze", "A coat."]


def test_a_heading_loses_its_number_but_no_measure(write):
    page = "<h2>4.2 Kilns</h2><h2>3. firing</h2><h2>2.4 GHz ovens</h2><h2>3.5 mm tiles</h2>"
    assert read(write("a.html", page)) == ["Kilns", "firing", "2.4 GHz ovens", "3.5 mm tiles"]
