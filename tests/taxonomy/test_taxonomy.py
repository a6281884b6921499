import networkx as nx

from tests.support.awkward import edges, signs_of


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


def test_labels_that_close_a_cycle_are_reported(awkward_project, write, notes):
    awkward_project.labels(write("a.tsv", [("cat", "dog", "hyper"), ("dog", "pig", "hyper"), ("pig", "cat", "hyper")]))
    awkward_project.build()
    assert "close a cycle" in notes.heard[0] and nx.is_directed_acyclic_graph(nx.DiGraph(list(edges(awkward_project))))
