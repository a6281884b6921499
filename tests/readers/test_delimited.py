import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from relsim.readers.delimited import OpenQuote, delimited_rows, header_among, separator_of
from relsim.readers.tables import all_tables
from tests.support.reading import read as read_texts


def read(text, separator=",", typed_width=0):
    lines = enumerate(text.splitlines(True), 1)
    return [row[:2] for row in delimited_rows(lines, separator, typed_width, is_typed=bool(typed_width))]


@given(
    st.lists(st.lists(st.text('a,;"\n\t ', max_size=5), min_size=2, max_size=3), max_size=5), st.sampled_from(",;\t")
)
def test_whatever_a_csv_writer_writes_comes_back(rows, separator):
    csv.writer(text := io.StringIO(), delimiter=separator, lineterminator="\n").writerows(rows)
    assert [cells for _, cells in read(text.getvalue(), separator)] == rows


def test_a_typed_table_drops_stray_quotes_and_keeps_a_cell_of_two_lines():
    text = 'a,"b\nc,d"\ne,"f,\ng"\nh, "i, j"\n'
    assert read(text, typed_width=2) == [(1, ["a", "b"]), (2, ["c", "d"]), (3, ["e", "f,\ng"]), (5, ["h", "i, j"])]


def test_a_text_keeps_its_quotes_but_may_not_leave_one_open():
    assert read('1,"Hi" he said\n') == [(1, ["1", '"Hi" he said'])]
    with pytest.raises(OpenQuote, match="2"):
        read('1,a\n2,"b\n3,c\n')


def test_a_header_settles_the_separator_and_otherwise_most_lines_do():
    lines = ["id;text\n", "1;a, b\tc\n", "2;d, e\tf\n"]
    assert (separator_of(lines), header_among(lines, lambda cells: "text" in cells)) == ("\t", (0, ";"))


def test_a_quote_that_one_line_leaves_open_costs_no_other_row(write):
    ((_, rows),) = all_tables(write("a.csv", '5" disk,"floppy,hypernym\n' + "cat,animal,hypernym\n" * 8000), "utf-8")
    assert len(rows) == 8001


@pytest.mark.parametrize(
    "content",
    [
        'text\n"A cat, a dog."\n',
        '"size, cm",text,author\n3,"A cat, a dog.",Bob\n',
        "size (w, h, d);text\n3;A cat, a dog.\n",
        'Notes, text, and more\n\nid,text\n1,"A cat, a dog."\n',
    ],
    ids=["one column", "quoted name", "commas in a name", "a title like a header"],
)
def test_a_corpus_finds_its_column(write, content):
    assert read_texts(write("a.csv", content)) == ["A cat, a dog."]


def test_a_quote_in_tsv_opens_a_cell_only_if_the_next_line_is_no_row(write):
    text = 'id\ttext\n1\t"One\n2\tTwo"\n3\t"Three.\nFour."\n4\t"Say ""five""."\n'
    assert read_texts(write("a.tsv", text)) == ['"One', 'Two"', "Three.", "Four.", 'Say "five".']
