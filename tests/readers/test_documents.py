import gzip
import textwrap
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from relsim import RelsimError
from tests.support.documents import FORMATS, pdf, table, word
from tests.support.reading import read


@pytest.mark.parametrize("name", FORMATS)
def test_each_format_gives_the_paragraphs_that_were_saved(write, example_paragraphs, english_model, name):
    path = write(f"folder/{name}", FORMATS[name](example_paragraphs))
    found = read(path.parent, Path(english_model, "vocab", "strings.json"))
    assert " ".join(found) == " ".join(example_paragraphs)
    # A PDF does not show whether a paragraph that fills a page's last line goes on.
    assert len(found) >= len(example_paragraphs) - 3 * (name == "a.pdf")
    assert all(paragraph.endswith(".") for paragraph in found)


@settings(max_examples=40)
@given(st.integers(30, 120), st.integers(0, 80), st.sampled_from(["\n", "\r\n"]))
def test_wrapping_at_any_width_changes_nothing(tmp_path_factory, example_paragraphs, width, first, end):
    paragraphs = example_paragraphs[first : first + 4]
    text = "\n\n".join(textwrap.fill(text, width, break_on_hyphens=False) for text in paragraphs)
    (path := tmp_path_factory.mktemp("wrapped") / "a.txt").write_bytes(text.replace("\n", end).encode())
    assert read(path) == paragraphs


@pytest.mark.parametrize(
    "lines",
    [
        ["A guitar is an instrument with six strings.", "iPhones are phones that Apple makes.", "A drum is loud."],
        ["the cat sat on the mat all day long", "a dog ran after the red ball", "the birds sang in the old tree"],
        ["Ingredients", "2 cups of flour, sifted twice", "1 pinch of salt", "Method", "Mix them well."],
        ["猫是一种很常见的小动物。", "狗也是一种很常见的动物。", "鱼在水里游来游去。"],
    ],
)
def test_one_sentence_a_line_stays_so(write, lines):
    assert read(write("a.txt", "\n".join(lines))) == lines


def test_headings_and_list_items_stay_apart_in_wrapped_text(write):
    lines = ["Pumps", "A pump is a machine that moves a fluid from one", "place to another. There are two kinds:"]
    lines += ["- the kind that spins, which is the commoner one", "  in industry", "- the kind that pushes."]
    assert read(write("a.txt", "\n".join(lines))) == [
        "Pumps",
        "A pump is a machine that moves a fluid from one place to another. There are two kinds:",
        "the kind that spins, which is the commoner one in industry",
        "the kind that pushes.",
    ]


def test_hyphens_and_ligatures_are_mended(write, english_model):
    text = "The ﬁrst of these is the well-known centrif-\nugal pump, a very simple and rather old in-\n"
    text += "strument, which engineers call a high-\nspeed machine since it ﬂings out both pre-\nand post-war water.\n"
    assert read(write("a.txt", text), Path(english_model, "vocab", "strings.json")) == [
        "The first of these is the well-known centrifugal pump, a very simple and rather old instrument, which "
        "engineers call a high-speed machine since it flings out both pre- and post-war water."
    ]


def test_wrapped_chinese_is_joined_without_spaces(write):
    text = "猫是一种很常见的小动物，它们喜欢在白天睡觉。狗也是一种很常见的动物，它们喜欢在外面跑。"
    assert read(write("a.txt", "\n".join(textwrap.wrap(text, 15)))) == [text]


def test_each_sentence_keeps_its_line_or_its_page(project, write, example_paragraphs):
    write(
        "docs/a.txt",
        "Title\n\nThe first sentence is long, and it goes\non here. The second starts here and\nends there.\n",
    )
    write("docs/b.html", "<html>\n<body>\n<p>One is\nhere.\nTwo is there.</p>\n</body></html>")
    project.ingest(write("docs/c.pdf", pdf([*example_paragraphs[:30], "The end is near."])).parent)
    places = "select left(text, 9), line, page from occurrences join sentences using (sentence_id)"
    assert {
        *[("The first", 3, None), ("The secon", 4, None), ("One is he", 3, None), ("Two is th", 5, None)],
        *[("The end i", None, 3), (example_paragraphs[0][:9], None, 1)],
    } <= set(project.sql(places).rows())


def test_every_skipped_file_is_listed_with_its_reason(project, write, notes):
    files = {"bad.pdf": "no PDF", "bad.docx": "damaged", "scan.pdf": "OCR", "old.doc": "save it as DOCX"}
    files |= {"glossary.csv": "--text-column", "settings.json": "not JSON lines", "empty.txt": "no sentences"}
    for name in files:
        write(f"docs/{name}", {"scan.pdf": blank_pdf(), "empty.txt": ""}.get(name, "a,b\n1,2\n"))
    folder = write("docs/good.txt", "Cats are animals.").parent
    assert project.run(folder)["skipped_files"].item() == len(files) == len(notes.heard)
    for source, reason in project.sql("select * from skipped_files").rows():
        assert files[Path(source).name] in reason
    write("docs/bad.docx", word(["Dogs are animals."]))
    (folder / "old.doc").unlink()
    assert project.run(folder).select("skipped_files", "sentences").row(0) == (len(files) - 2, 2)


def blank_pdf():
    from reportlab.pdfgen.canvas import Canvas

    canvas = Canvas("unused")
    canvas.showPage()
    return canvas.getpdfdata()


def test_the_text_column_can_be_named(write):
    path = write("a.csv", 'title,body\nOne,"Two\n\nThree"\n')
    assert read(path, column="Body") == ["Two", "Three"]
    with pytest.raises(RelsimError, match=r"no column 'text'.*--text-column \(title,body\)"):
        read(path)


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.csv", 'id,text\n1,fine\n2,"never closed\n3,lost\n', r"a\.csv:3 has an open quote"),
        ("a.csv", "id,text\n1,one, two\n", r"a\.csv:2 .* more cells"),
        ("a.jsonl", '{"text": "Fine."}\n{"text": \n', r"a\.jsonl:2 is not a JSON object"),
        ("a.txt", "No mark here.".encode("utf-16-le"), r"a\.txt:1 is not utf-8"),
    ],
)
def test_a_broken_record_is_named_by_its_line(write, name, text, message):
    with pytest.raises(RelsimError, match=message):
        read(write(name, text))


def test_a_compressed_table_and_an_opening_quote(write):
    assert read(write("a.csv.gz", gzip.compress(table(["One."]).encode()))) == ["One."]
    assert read(write("a.tsv", 'id\ttext\n1\t"Hi," she said.\n2\tTwo.\n'), column="text") == ['"Hi," she said.', "Two."]


def test_a_file_in_another_encoding_stays_when_its_folder_is_read_again(project, write):
    odd = write("docs/odd.txt", "The café is open.".encode("cp1252"))
    write("docs/plain.txt", "The door is shut.")
    with pytest.raises(RelsimError, match=r"odd\.txt:1 .*--encoding"):
        project.ingest(odd.parent)
    assert project.sql("select source from skipped_files").rows() == [(str(odd),)]
    project.ingest(odd, encoding="cp1252")
    assert project.run(odd.parent).select("sentences", "skipped_files").row(0) == (2, 0)
