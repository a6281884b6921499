import csv

import networkx as nx
import openpyxl
import polars as pl
import pytest
from rdflib import RDF, SKOS, Graph, Literal

from relsim import Project, RelsimError
from tests.conftest import ROOT
from tests.parses import ANIMALS, TOOLS, conllu, farm, has_a, such_as

AWKWARD = ["<script>", "=SUM(A1)", "R&D", "[red]", "O'Brien", "α-helix", "Na+/K+", "a_b", "007"]


def edges(project):
    return set(project.sql("select narrower, broader from taxonomy").rows())


@pytest.fixture(scope="module")
def awkward(tmp_path_factory):
    """The farm, with two more levels, and with awkward terms that are all kinds of sign."""
    folder = tmp_path_factory.mktemp("awkward")
    signs = [f"signs/NOUN/0/ROOT such/ADJ/3/amod as/ADP/1/prep {term}:{term}/NOUN/3/pobj" for term in AWKWARD]
    levels = [such_as("pet", "cat"), such_as("animal", "pet"), such_as("helper", "dog"), has_a("=cmd", "tail")]
    (folder / "a.conllu").write_text(conllu(*farm(), *signs, *levels), encoding="utf-8")
    (folder / "terms.txt").write_text("\n".join(AWKWARD), encoding="utf-8")
    project = Project(folder / "awkward.duckdb")
    project.run(folder / "a.conllu", terms=folder / "terms.txt")
    return project


@pytest.fixture
def copy(awkward, project):
    project.path.write_bytes(awkward.path.read_bytes())
    return project


def signs_of(names):
    return {name.lower() for name in names} >= {name.lower() for name in AWKWARD}


def test_the_taxonomy_has_no_shortcut_several_parents_and_no_parts(awkward):
    found = edges(awkward)
    assert {("cat", "pet"), ("pet", "animal"), ("dog", "animal"), ("dog", "helper")} <= found
    assert ("cat", "animal") not in found and not any("tail" in edge for edge in found)
    assert ("tail", "cat") in awkward.sql("select part, whole from partonomy").rows()


def test_a_branch_is_printed(awkward, relsim):
    assert awkward.tree("pets").select("term", "depth").rows() == [("animal", -1), ("pet", 0), ("cat", 1)]
    lines = relsim("tree", "animal", "-n", "2", "--db", awkward.path).stdout.splitlines()
    assert [line.partition(" (")[0] for line in lines] == ["animal [+6]", "    pet", "        cat", "    bat"]
    assert signs_of(line.split()[0] for line in relsim("tree", "sign", "--db", awkward.path).stdout.splitlines())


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
def test_decisions_overrule_the_model_add_up_and_survive(copy, tmp_path, write, name):
    copy.export_review(sheet := tmp_path / name)
    decisions = {("cat", "animal"): "Accept", ("saw", "tool"): "reject", ("dog", "helper"): "reverse"}
    mark(sheet, decisions | {("axe", "tool"): "meronym", ("=SUM(A1)", "sign"): "yes", ("cat", "dog"): "no"})
    with pytest.raises(RelsimError, match="not loaded"):
        copy.export_review(sheet)
    if sheet.suffix == ".csv":
        with pytest.raises(RelsimError, match="not loaded"):
            copy.export_relations(sheet)
    assert copy.labels(sheet).drop("expected").rows() == [("cohyponym", 1, 0, 0), ("hypernym", 5, 2, 0.4)]

    copy.export_review(sheet)
    mark(sheet, {("pig", "animal"): "accept", ("saw", "tool"): "accept"})
    assert copy.labels(sheet).filter(relation="hypernym")["reviewed"].item() == 6
    copy.run(
        write("more.conllu", conllu(*[such_as("tool", "saw").replace("such/", f"such{i}:such/") for i in range(3)]))
    )
    found = edges(copy)
    assert {("cat", "animal"), ("helper", "dog"), ("=SUM(A1)", "sign"), ("pig", "animal")} <= found
    assert not found & {("saw", "tool"), ("dog", "helper"), ("axe", "tool")}
    assert copy.predict([("axe", "tool"), ("dog", "cat")])["relation"].to_list() == ["meronym", "unrelated"]
    assert copy.sql("select teacher from params").item() == "labels"

    copy.remove(copy.sql("select min(path) from sources where path like '%/a.conllu'").item())
    copy.build()
    assert {("cat", "animal"), ("helper", "dog")} <= edges(copy)


def test_a_mistyped_decision_is_refused_by_line(copy, write):
    with pytest.raises(RelsimError, match=r"a\.csv:3 .* Did you mean 'accept'"):
        copy.labels(write("a.csv", "x,y,relation,decision\ncat,pet,hypernym,\ncat,animal,hypernym,acept\n"))
    with pytest.raises(RelsimError, match=r"a\.csv:2 .* either way"):
        copy.labels(write("a.csv", "x,y,relation,decision\ncat,tail,hypernym,Part of\n"))


def test_a_short_review_leaves_most_other_relations(project, english_model):
    project.run(ROOT / "examples" / "instruments")
    before = len(project.relations(limit=1000))
    project.labels(ROOT / "examples" / "review.csv")
    project.build()
    changed = project.sql("select x, y from relation_changes").rows()
    assert ("keyboard", "row") in changed and len(changed) < before / 20


def test_labels_that_close_a_cycle_are_reported(copy, write, notes):
    copy.labels(write("a.tsv", [("cat", "dog", "hyper"), ("dog", "pig", "hyper"), ("pig", "cat", "hyper")]))
    copy.build()
    assert "close a cycle" in notes.heard[0] and nx.is_directed_acyclic_graph(nx.DiGraph(list(edges(copy))))


def test_what_came_and_went_is_listed(farm_project, write):
    assert farm_project.changes().is_empty()
    figs = write("figs.conllu", conllu(such_as("fruit", "fig")))
    assert farm_project.run(figs).select("came", "went").row(0) == (1, 0)
    farm_project.remove(figs)
    assert farm_project.changes().drop("score").rows() == [("fig", "fruit", "hypernym", "went")]


def test_skos_keeps_the_integrity_rules_and_loads_back(awkward, tmp_path, farm_project):
    count = awkward.export_skos(tmp_path / "a.ttl", base="https://example.org/farm")
    graph = Graph().parse(tmp_path / "a.ttl")
    (scheme,), concepts = graph.subjects(RDF.type, SKOS.ConceptScheme), set(graph.subjects(RDF.type, SKOS.Concept))
    names = {concept: str(graph.value(concept, SKOS.prefLabel, any=False)) for concept in concepts}
    assert len(set(names.values())) == count and scheme not in concepts and signs_of(names.values())
    assert sorted((names[a], names[b]) for a, b in graph.subject_objects(SKOS.broader)) == sorted(edges(awkward))
    assert set(graph.subject_objects(SKOS.narrower)) == {(b, a) for a, b in graph.subject_objects(SKOS.broader)}
    tops = concepts - set(graph.subjects(SKOS.broader))
    assert set(graph.objects(scheme, SKOS.hasTopConcept)) == set(graph.subjects(SKOS.topConceptOf, scheme)) == tops
    assert set(graph.subjects(SKOS.inScheme, scheme)) == concepts == set(graph.subjects(SKOS.example))
    assert not set(graph.subject_objects(SKOS.prefLabel)) & set(graph.subject_objects(SKOS.altLabel))
    cat = graph.value(predicate=SKOS.prefLabel, object=Literal("cat", lang="en"))
    assert str(cat) == "https://example.org/farm/concept/cat" and graph.value(cat, SKOS.altLabel) == Literal(
        "cats", lang="en"
    )

    farm_project.labels(tmp_path / "a.ttl")
    farm_project.build()
    assert {(a.lower(), b) for a, b in edges(farm_project)} >= {(a.lower(), b) for a, b in edges(awkward)}
    assert farm_project.sql("select origin from partonomy where whole = 'cat'").item() == "label"
    assert set(farm_project.sql("select term from term_list")["term"]) >= {*ANIMALS, *TOOLS}


def test_graphml_and_tables_load_back(awkward, tmp_path):
    relations = set(awkward.sql("select x, y, relation, score from relations").rows())
    awkward.export_graphml(tmp_path / "a.graphml")
    graph = nx.read_graphml(tmp_path / "a.graphml")
    assert {(x, y, data["relation"], data["score"]) for x, y, data in graph.edges(data=True)} == relations
    assert {(x, y) for x, y, data in graph.edges(data=True) if data["in_taxonomy"]} == edges(awkward)
    assert signs_of(graph.nodes)

    awkward.export_relations(tmp_path / "a.parquet")
    rows = pl.read_parquet(tmp_path / "a.parquet")
    assert set(rows.select("x", "y", "relation", "score").rows()) == relations
    assert rows.filter(x="cat", y="pet")["sentence"].item() == "pets such as cats"
    awkward.export_relations(tmp_path / "a.csv")
    cells = {cell for row in csv.reader((tmp_path / "a.csv").read_text(encoding="utf-8").splitlines()) for cell in row}
    assert "'=SUM(A1)" in cells and not any(cell.startswith("=") for cell in cells)

    awkward.export_review(tmp_path / "a.xlsx")
    cells = [cell for row in openpyxl.load_workbook(tmp_path / "a.xlsx").active.iter_rows() for cell in row]
    assert signs_of(str(cell.value) for cell in cells) and "f" not in {cell.data_type for cell in cells}
