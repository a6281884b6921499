import csv

import networkx as nx
import openpyxl
import polars as pl
import pytest
from gensim.models import KeyedVectors
from rdflib import RDF, SKOS, Graph, Literal

from tests.support.awkward import edges, signs_of
from tests.support.parses import ANIMALS, TOOLS, acts, conllu, farm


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


@pytest.mark.parametrize("name", ["vectors.txt", "vectors.bin"])
def test_gensim_loads_the_vectors(project, write, tmp_path, name):
    project.run(
        write(
            "a.conllu",
            conllu(*farm(), acts("feed", "feed", "cat"), acts("feed", "feed", "dog")).replace(
                "\tcat\t", "\twild cat\t"
            ),
        )
    )
    project.export_vectors(tmp_path / name)
    vectors = KeyedVectors.load_word2vec_format(tmp_path / name, binary=name.endswith(".bin"))
    assert {"wild_cat", "feed", "feed#NN"} <= set(vectors.index_to_key)
    assert vectors.most_similar("wild_cat")[0][0] in ANIMALS
