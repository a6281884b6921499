import io
import re
import zipfile
from datetime import datetime

import pytest

from relsim import RelsimError
from relsim.readers.jobimtext import read_noun_entries
from relsim.readers.pairs import read_pairs
from relsim.readers.term_lists import read_terms
from tests.support.documents import workbook
from tests.support.reading import read

COVER = [["Ask the office about this list."]]


def test_every_sheet_with_the_header_is_read_and_no_other(write):
    sheets = {"About": COVER, "A-M": [["term"], ["awl"]], "N-Z": [["id", "Term"], [1, "saw"]]}
    assert read_terms(write("a.xlsx", workbook(sheets))).to_list() == ["awl", "saw"]


def test_without_a_header_one_sheet_must_be_the_only_one_that_could_do(write):
    path = write("a.xlsx", workbook({"About": COVER, "Pairs": [["awl", "tool", "is-a"], ["saw", "tool", ""]]}))
    assert read_pairs(path, labelled=False)["x"].to_list() == ["awl", "saw"]
    with pytest.raises(RelsimError, match=r"a\.xlsx\[Pairs\]:2 needs two words and a relation"):
        read_pairs(path, labelled=True)
    with pytest.raises(RelsimError, match="several sheets, and none has a header with term"):
        read_terms(path)


def test_a_sheet_that_understates_its_size_is_read_whole(write):
    saved = zipfile.ZipFile(io.BytesIO(workbook({"a": [["awl"], ["saw"], ["axe"]]})))
    with zipfile.ZipFile(stream := io.BytesIO(), "w") as changed:
        for name in saved.namelist():
            changed.writestr(name, re.sub(rb'dimension ref="[^"]*"', b'dimension ref="A1"', saved.read(name)))
    assert read_terms(write("a.xlsx", stream.getvalue())).to_list() == ["awl", "saw", "axe"]


def test_a_cell_reads_as_it_shows(write):
    path = write("a.xlsx", workbook({"a": [["#N/A"], ["tack_x000D_ hammer"], [datetime(2021, 5, 4)], [737]]}))
    assert read_terms(path).to_list() == ["tack hammer", "2021-05-04", "737"]


@pytest.mark.parametrize(
    "text",
    [
        'term,definition\nawl,"A spike,\nof steel, for holes"\nsaw,A blade\n',
        'term;note\nawl;"For hide, cloth,\nfelt, cork,\nwood, and so on"\nsaw;\n',
        'term,definition\r\nawl,"A spike.\r\nSee also: needle"\r\nsaw,A blade\r\n',
        "| term | note |\n|---|:--:|\n| awl | sharp |\n| saw | loud |\n",
    ],
)
def test_a_cell_of_several_lines_is_one_cell(write, text):
    assert read_terms(write("a.csv", text)).to_list() == ["awl", "saw"]


def test_a_fields_own_name_beats_another_that_it_may_go_by(write):
    assert read_pairs(write("a.csv", "source,y,x\nbook.pdf,tool,awl\n"), labelled=False).row(0)[:2] == ("awl", "tool")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-32"])
def test_a_byte_order_mark_outranks_the_encoding(write, encoding):
    assert read_terms(write("a.txt", "façade\n".encode(encoding)), "cp1252").to_list() == ["façade"]


def test_rdf_is_read_in_the_encoding_that_it_declares(write):
    rdf = '<?xml version="1.0" encoding="ISO-8859-1"?><r:RDF xmlns:r="http://www.w3.org/1999/02/22-rdf-syntax-ns#" '
    rdf += 'xmlns:s="http://www.w3.org/2004/02/skos/core#"><s:Concept><s:prefLabel>façade</s:prefLabel></s:Concept></r:RDF>'
    assert read_terms(write("a.rdf", rdf.encode("latin-1"))).to_list() == ["façade"]


@pytest.mark.parametrize(
    ("text", "terms"),
    [
        ("#,Category,Term\n1,tool,awl\n2,tool,saw\n", ["awl", "saw"]),
        ("awl,\nsaw,loud\naxe,heavy\n", ["awl", "saw", "axe"]),
        ("Our tools\n\nsaw,loud\naxe,heavy\n", ["saw", "axe"]),
        ("thing\nword\nexample\n", ["thing", "word", "example"]),
        ("1,2-diol\n2,4,6-trinitrotoluene\nbenzene\n", ["1,2-diol", "2,4,6-trinitrotoluene", "benzene"]),
        ("Term,Definition\nawl,a spike\nsaw\naxe\nadze\n", ["awl", "saw", "axe", "adze"]),
    ],
)
def test_no_term_is_taken_for_a_title_a_comment_or_a_header(write, text, terms):
    assert read_terms(write("a.csv", text)).to_list() == terms


def test_a_relation_may_stand_between_its_words(write):
    assert read_pairs(write("a.csv", "awl,is-a,tool\n"), labelled=True).row(0)[:3] == ("awl", "tool", "hypernym")


def test_a_row_that_holds_the_word_text_is_no_header(write):
    with pytest.raises(RelsimError, match="no column 'text'"):
        read(write("a.csv", "id,type,body\n1,text,One.\n2,image,Two.\n"))


def test_a_thesaurus_may_have_a_header_and_semicolons_but_no_first_row_without_a_score(write):
    (entries,) = read_noun_entries(write("a.csv", "word;other;score\nawl;saw;2,5\n"), "utf-8")
    assert entries.rows() == [("awl", "saw", 2.5)]
    with pytest.raises(RelsimError, match=r"a\.tsv:1 needs two words and a score"):
        list(read_noun_entries(write("a.tsv", "awl\tsaw\tn/a\nawl\taxe\t2\n"), "utf-8"))
