"""A relation's names mean the same in every option and file."""

import shutil

import pytest

from relsim import Project, RelsimError
from relsim.readers.seeds import read_seeds
from relsim.relation_types import NAMES, TYPES, relation_name

# A name, a pair as that name has it, and the row that is stored.
WAYS = [
    ("is-a", ("cat", "farmer"), ("cat", "farmer", "hypernym")),
    ("Hyponym", ("farmer", "cat"), ("cat", "farmer", "hypernym")),
    ("part of", ("farmer", "cat"), ("cat", "farmer", "meronym")),
    ("has_part", ("cat", "farmer"), ("cat", "farmer", "meronym")),
    ("sibling", ("cat", "farmer"), ("cat", "farmer", "cohyponym")),
]


def test_each_name_means_one_type_and_an_inverse_leads_back():
    assert len(NAMES) == sum(1 + len(each.aliases) for each in TYPES.values())
    for each in TYPES.values():
        assert {relation_name(name.upper().replace("-", " ")) for name in each.aliases} == {each.name}
        assert each.inverse is None or TYPES[each.inverse].inverse == each.name


def test_sql_reads_the_same_rows(built_farm):
    rows = built_farm.sql("select name, inverse from relation_types where 'sibling' in aliases and is_symmetric").rows()
    assert rows == [("cohyponym", "cohyponym")] and len(built_farm.sql("from relation_types")) == len(TYPES)


@pytest.mark.parametrize(("name", "pair", "stored"), WAYS)
def test_in_a_label_file_and_in_either_column_of_a_review_sheet(farm_project, write, name, pair, stored):
    header = ["x", "y", "relation", "decision"]
    for rows in ([[*pair, name]], [header, [*pair, "owner", name]], [header, [*pair, name, "accept"]]):
        farm_project.labels(write("given.tsv", rows), replace=True)
        found = farm_project.sql("select x, y, relation from labels where relation <> 'unrelated'").rows()
        assert stored in found and {relation for *_, relation in found} == {stored[2]}


@pytest.mark.parametrize(("name", "pair", "stored"), WAYS)
def test_in_an_option_and_in_seeds(built_farm, write, tmp_path, name, pair, stored):
    listed = built_farm.relations(relation=name)
    assert len(listed) and listed.equals(built_farm.relations(relation=stored[2]))
    assert built_farm.export_review(tmp_path / "sheet.csv", relation=name)
    pattern = "X feeds Y" if pair == stored[:2] else "Y feeds X"
    assert read_seeds(write("seeds.tsv", [[name, "X feeds Y"]])).rows() == [(stored[2], pattern)]


def test_in_an_evaluation(built_farm):
    train = [("cat", "animal", "hypernym"), ("cat", "tail", "meronym"), ("cat", "dog", "cohyponym")]
    test = [("saw", "tool", "hypernym"), ("saw", "handle", "meronym"), ("saw", "axe", "cohyponym")]
    other_names = [("tool", "saw", "hyponym"), ("handle", "saw", "part-of"), ("saw", "axe", "sibling")]
    one, other = (built_farm.evaluate_relations(pairs, train=train) for pairs in (test, other_names))
    assert one.equals(other)


def test_in_the_bootstrap(built_farm, tmp_path):
    project = Project(shutil.copy(built_farm.path, tmp_path))
    project.bootstrap([("cat", "animal", "is-a"), ("tail", "cat", "part-of"), ("cat", "dog", "cohyponym")])
    assert project.sql("select relation from bootstrap_pairs")["relation"].to_list() == [
        "hypernym",
        "holonym",
        "sibling",
    ]


def test_a_turned_row_is_reported(farm_project, write, notes):
    farm_project.labels(write("given.tsv", [["tail", "cat", "part-of"], ["handle", "saw", "part-of"]]))
    assert len(notes.heard) == 1 and "given.tsv:1 says that tail is part of cat" in notes.heard[0]


def test_part_of_beside_a_meronym_could_go_either_way(farm_project, write):
    sheet = write("sheet.tsv", [["x", "y", "relation", "decision"], ["cat", "tail", "meronym", "part-of"]])
    with pytest.raises(RelsimError, match=r"sheet\.tsv:2 .* either way"):
        farm_project.labels(sheet)


def test_in_a_matrix(built_farm):
    rows = built_farm.matrix([("tail", "cat", "part-of"), ("cat", "animal", "BT")]).rows
    assert rows.select("x", "y", "relation").rows() == [("cat", "tail", "meronym"), ("cat", "animal", "hypernym")]


def test_a_slip_is_refused_in_a_sheet_and_noted_in_seeds(farm_project, write, notes):
    with pytest.raises(RelsimError, match="Did you mean 'sibling'"):
        farm_project.labels(write("sheet.csv", "x,y,relation,decision\ncat,dog,hypernym,siblng\n"))
    farm_project.seeds(write("seeds.tsv", "isa\tY such as X\n"))
    assert "Did you mean 'is-a'" in notes.heard[-1]
