import pytest
from openpyxl import Workbook

from relsim import RelsimError
from relsim.languages import FOLDER
from relsim.readers.pairs import consistent_labels, read_pairs
from relsim.readers.seeds import read_seeds

EXPECTED = [("cat", "animal", "hypernym"), ("olive oil", "null", "unrelated"), ("007", "NA", "false")]


def labels(path):
    return read_pairs(path, labelled=True).select("x", "y", "relation").rows()


@pytest.mark.parametrize(
    "text",
    [
        "x\ty\trelation\ncat\tanimal\thypernym\nolive oil\tnull\tunrelated\n007\tNA\tfalse\n",
        "cat\tanimal\tHYPER\nolive oil\tnull\trandom-n\n007\tNA\tFalse",
        "\ufeffcat,animal,hyper\r\n\r\n,,\r\nolive\u00a0oil,null,random\r\n007,NA,false\r\n",
        'My pairs, 2nd draft\n\nLabel;X;Y;Note\nhyper; cat ;animal;a, b\n"random";"olive oil";null;\nfalse;007;NA;\n',
        'Pairs\n\tcat\tanimal\thyper\t\n\t"olive oil\tnull\trandom\t\n\t007\tNA"\tfalse\t\n',
        "```csv\ncat,animal,Hypernym.\nolive oil,null,\uff52andom\n007,NA,false\n```\n",
        "Noun,Other,Kind\ncat,animal,hyper\nolive oil,null,random\n007,NA,false\n",
        "first\tsecond\trelation\ncat\tanimal\thyper\nolive oil\tnull\trandom\n007\tNA\tfalse\n",
    ],
)
def test_files_as_people_save_them(write, text):
    assert labels(write("g[1].txt", text)) == EXPECTED


def test_a_spreadsheet(tmp_path):
    book = Workbook()
    for row in [("Pairs",), (), ("x", "y", "relation"), *EXPECTED]:
        book.active.append(row)
    book.save(tmp_path / "a.xlsx")
    assert labels(tmp_path / "a.xlsx") == EXPECTED


def test_bless_gives_parts_of_speech(write):
    pairs = read_pairs(write("a.txt", "cat-n\tmammal\tevent\tpurr-v\ncat-n\tmammal\tcoord\tdog-n\n"), labelled=True)
    assert pairs.drop("line").rows() == [
        ("cat", "purr", "event", "NOUN", "VERB"),
        ("cat", "dog", "cohyponym", "NOUN", "NOUN"),
    ]


def test_pairs_need_no_relation_and_may_be_parted_by_spaces(write):
    pairs = read_pairs(write("a.txt", "cat animal\ncar  wheel\n"), labelled=False)
    assert pairs.select("x", "y", "relation").rows() == [("cat", "animal", None), ("car", "wheel", None)]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "holds no pairs"),
        ("x\ty\trelation\n", "holds no pairs"),
        ("cat\tanimal\thyper\ndog\tanimal\n", r"a\.tsv:2 needs two words and a relation"),
        ("word1\tword2\tscore\ncat\tdog\t8.5\n", r"a\.tsv:2 has the score 8.5"),
        ("cat\tanimal\thyper\t0.9\n", r"a\.tsv:1 has 4 columns"),
    ],
)
def test_bad_files_name_the_line(write, text, message):
    with pytest.raises(RelsimError, match=message):
        labels(write("a.tsv", text))


def test_conflicting_labels_are_reported_with_their_lines_and_left_out(write, notes):
    rows = [("a", "b", "hyper"), ("c", "d", "mero"), ("a", "b", "coord"), ("c", "d", "meronym")]
    kept = consistent_labels(read_pairs(write("a.tsv", rows), labelled=True), "a.tsv", notes)
    assert kept.select("x", "y", "relation").rows() == [("c", "d", "meronym")]
    assert notes.heard == ["a.tsv: (a, b) is hypernym on line 1 and cohyponym on line 3, so it is left out."]


@pytest.mark.parametrize(
    "text",
    [
        "relation\tpattern\nmeronym\tX 's Y\ncohyponym\tX , Y and\n",
        "# Mine\nMERO\tx's y\ncoord\tX, Y AND\n",
        'Pattern,Relation\nX\'s Y,mero\n"X, Y and",coord\n',
        "relation,pattern\nmero,X's Y\ncoord,X, Y and\n",
        "meronym X's Y\ncohyponym X, Y and\n",
    ],
)
def test_seeds_as_people_type_them(write, text):
    assert read_seeds(write("seeds.txt", text)).rows() == [("meronym", "X 's Y"), ("cohyponym", "X , Y and")]


@pytest.mark.parametrize(
    ("text", "message"),
    [("hyper\tY such as X\nhyper\tY such as\n", r":2 needs"), ("hyper\tX or Y\ncoord\tX or Y\n", r":2 .* line 1")],
)
def test_bad_seeds_name_the_line(write, text, message):
    with pytest.raises(RelsimError, match=message):
        read_seeds(write("seeds.tsv", text))


def test_the_shipped_seeds_cover_the_three_relations():
    assert {"hypernym", "cohyponym", "meronym"} <= set(read_seeds(FOLDER / "en" / "seeds.tsv")["relation"])
