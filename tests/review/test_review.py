import csv

import openpyxl
import pytest

from relsim import RelsimError
from tests.conftest import ROOT
from tests.support.awkward import edges
from tests.support.parses import conllu, such_as


def mark(path, decisions):
    if path.suffix == ".xlsx":
        book = openpyxl.load_workbook(path)
        for x, y, _, decision, *_ in book.active.iter_rows(min_row=2):
            decision.value = decisions.get((x.value, y.value))
        book.save(path)
    else:
        rows = list(csv.reader(path.read_text(encoding="utf-8-sig").splitlines()))
        rows[1:] = [[x, y, name, decisions.get((x.lstrip("'"), y), ""), *rest] for x, y, name, _, *rest in rows[1:]]
        with path.open("w", encoding="utf-8", newline="") as file:
            csv.writer(file, delimiter=";").writerows(rows)


@pytest.mark.parametrize("name", ["review.xlsx", "review.csv"])
def test_decisions_overrule_the_model_add_up_and_survive(awkward_project, tmp_path, write, name):
    awkward_project.export_review(sheet := tmp_path / name)
    decisions = {("cat", "animal"): "Accept", ("saw", "tool"): "reject", ("dog", "helper"): "reverse"}
    mark(sheet, decisions | {("axe", "tool"): "meronym", ("=SUM(A1)", "sign"): "yes", ("cat", "dog"): "no"})
    with pytest.raises(RelsimError, match="not loaded"):
        awkward_project.export_review(sheet)
    if sheet.suffix == ".csv":
        with pytest.raises(RelsimError, match="not loaded"):
            awkward_project.export_relations(sheet)
    assert awkward_project.labels(sheet).drop("expected").rows() == [("cohyponym", 1, 0, 0), ("hypernym", 5, 2, 0.4)]

    awkward_project.export_review(sheet)
    mark(sheet, {("pig", "animal"): "accept", ("saw", "tool"): "accept"})
    assert awkward_project.labels(sheet).filter(relation="hypernym")["reviewed"].item() == 6
    awkward_project.run(
        write("more.conllu", conllu(*[such_as("tool", "saw").replace("such/", f"such{i}:such/") for i in range(3)]))
    )
    found = edges(awkward_project)
    assert {("cat", "animal"), ("helper", "dog"), ("=SUM(A1)", "sign"), ("pig", "animal")} <= found
    assert not found & {("saw", "tool"), ("dog", "helper"), ("axe", "tool")}
    assert awkward_project.predict([("axe", "tool"), ("dog", "cat")])["relation"].to_list() == ["meronym", "unrelated"]
    assert awkward_project.sql("select teacher from params").item() == "labels"

    awkward_project.remove(awkward_project.sql("select min(path) from sources where path like '%/a.conllu'").item())
    awkward_project.build()
    assert {("cat", "animal"), ("helper", "dog")} <= edges(awkward_project)


def test_a_mistyped_decision_is_refused_by_line(awkward_project, write):
    with pytest.raises(RelsimError, match=r"a\.csv:3 .* Did you mean 'accept'"):
        awkward_project.labels(write("a.csv", "x,y,relation,decision\ncat,pet,hypernym,\ncat,animal,hypernym,acept\n"))
    with pytest.raises(RelsimError, match=r"a\.csv:2 .* either way"):
        awkward_project.labels(write("a.csv", "x,y,relation,decision\ncat,tail,hypernym,Part\n"))


def test_a_short_review_leaves_most_other_relations(project, english_model):
    project.run(ROOT / "examples" / "instruments")
    before = len(project.relations(limit=1000))
    project.labels(ROOT / "examples" / "review.csv")
    project.build()
    changed = project.sql("select x, y from relation_changes").rows()
    assert ("keyboard", "row") in changed and len(changed) < before / 20


def test_what_came_and_went_is_listed(farm_project, write):
    assert farm_project.changes().is_empty()
    figs = write("figs.conllu", conllu(such_as("fruit", "fig")))
    assert farm_project.run(figs).select("came", "went").row(0) == (1, 0)
    farm_project.remove(figs)
    assert farm_project.changes().drop("score").rows() == [("fig", "fruit", "hypernym", "went")]
