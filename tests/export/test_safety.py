"""An export destroys nothing of the user's, and tells its readers nothing of her machine."""

import gzip
import stat

import polars as pl
import pytest
from openpyxl import load_workbook

from relsim import RelsimError
from tests.support.documents import workbook
from tests.support.parses import conllu, such_as

HEADER = ["x", "y", "relation", "decision"]


def test_decisions_on_any_tab_are_protected_and_loaded(farm_project, write):
    sheets = {
        "About": [["Two of us did this."]],
        "Ann": [HEADER, ["cat", "animal", "hypernym", "accept"]],
        "Bob": [HEADER[::-1], ["reject", "hypernym", "tool", "saw"]],
    }
    path = write("review.xlsx", saved := workbook(sheets))
    with pytest.raises(RelsimError, match="decisions that are not loaded"):
        farm_project.export_review(path)
    assert farm_project.labels(path).select("reviewed", "accepted").rows() == [(2, 1)]
    with pytest.raises(RelsimError, match="a sheet that relsim did not write"):
        farm_project.export_review(path)
    assert path.read_bytes() == saved


@pytest.mark.parametrize(
    "export", ["export_relations", "export_thesaurus", "export_vectors", "export_graphml", "report"]
)
def test_no_export_overwrites_a_review_or_a_file_that_the_project_reads(farm_project, write, export):
    review = write("review.csv", "decision;x;y;relation\nreject;saw;tool;hypernym\n".encode("utf-16"))
    farm_project.use_terms(terms := write("terms.csv", "farm cat\n"))
    for path, message in (review, "not loaded"), (terms, "a file that you have loaded"):
        before = path.read_bytes()
        with pytest.raises(RelsimError, match=message):
            getattr(farm_project, export)(path)
        assert path.read_bytes() == before


def test_predictions_do_not_overwrite_the_gold_pairs(farm_project, write):
    gold = write("gold.tsv", [("cat", "animal", "hyper"), ("cat", "dog", "coord")])
    with pytest.raises(RelsimError, match="holds the pairs to evaluate"):
        farm_project.evaluate_relations(gold, gold, predictions=gold)


@pytest.mark.parametrize("mode", [0o600, 0o640, 0o664])
def test_an_export_keeps_the_permissions_of_the_file_that_it_replaces(built_farm, write, mode):
    (path := write("out.csv", "old")).chmod(mode)
    built_farm.export_graphml(path)
    assert stat.S_IMODE(path.stat().st_mode) == mode and "animal" in path.read_text()
    path.chmod(0o444)
    with pytest.raises(RelsimError, match="read-only"):
        built_farm.export_graphml(path)


def test_files_are_named_without_the_folders_above_those_that_were_given(project, write, tmp_path):
    for name, kind in ("secret/docs/in/a", "fig"), ("secret/docs/b", "plum"), ("lib/a", "pear"), ("secret/one", "date"):
        write(f"{name}.conllu", conllu(such_as("fruit", kind)))
    write("secret/docs/photo.png", "")
    project.run([tmp_path / "secret/docs", tmp_path / "lib", tmp_path / "secret/one.conllu"])
    (
        project.export_relations(tmp_path / "r.csv"),
        project.export_review(tmp_path / "r.xlsx"),
        project.report(tmp_path / "r.html"),
    )
    names = {"docs/in/a.conllu", "docs/b.conllu", "lib/a.conllu", "one.conllu"}
    assert set(pl.read_csv(tmp_path / "r.csv")["source"].drop_nulls()) == names
    assert {row[8] for row in list(load_workbook(tmp_path / "r.xlsx").active.values)[1:]} - {None} == names
    page = (tmp_path / "r.html").read_text()
    assert "docs/photo.png" in page and "secret" not in page and tmp_path.name not in page


def test_tsv_runs_no_formula_and_a_compressed_name_is_compressed(awkward_project, tmp_path):
    awkward_project.export_relations(tmp_path / "r.tsv")
    exported = (tmp_path / "r.tsv").read_text()
    assert "\n'=" in exported and "\n=" not in exported and "\t=" not in exported
    for name in ("v.txt", "v.txt.gz"):
        awkward_project.export_vectors(tmp_path / name)
    assert gzip.decompress((tmp_path / "v.txt.gz").read_bytes()) == (tmp_path / "v.txt").read_bytes()


def test_a_vocabulary_does_not_overrule_a_review(farm_project, write, notes):
    farm_project.labels(write("review.tsv", [HEADER, ("saw", "tool", "hypernym", "reject")]))
    concepts = (
        '<t> s:prefLabel "tool" . <s> s:prefLabel "saw" ; s:broader <t> . <a> s:prefLabel "axe" ; s:broader <t> .'
    )
    farm_project.labels(write("v.ttl", f"@prefix s: <http://www.w3.org/2004/02/skos/core#> . {concepts}"))
    assert sorted(farm_project.sql("select x, relation from labels").rows()) == [
        ("axe", "hypernym"),
        ("saw", "unrelated"),
    ]
    assert "Your decisions stand" in notes.heard[-1]


def test_a_sheet_with_notes_is_kept_and_a_renamed_column_is_no_file_of_labels(farm_project, write):
    farm_project.labels(noted := write("a.csv", "#,x,y,relation,decision,why\n1,saw,tool,hypernym,reject,a verb\n"))
    assert farm_project.sql("select decision from decisions").item() == "reject"
    with pytest.raises(RelsimError, match="a column of your own"):
        farm_project.export_review(noted)
    renamed = write("b.csv", "x,y,relation,mine\naxe,tool,hypernym,reject\n")
    for action in farm_project.labels, farm_project.export_review:
        with pytest.raises(RelsimError, match="Call that column decision"):
            action(renamed)


def test_the_files_beside_a_matrix_are_checked_too(farm_project, write, tmp_path):
    farm_project.labels(write("m.rows.tsv", [("cat", "animal", "hypernym")]))
    with pytest.raises(RelsimError, match="a file that you have loaded"):
        farm_project.export_matrix(tmp_path / "m.npz")
