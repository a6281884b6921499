from pathlib import Path

import pytest
from sklearn.linear_model import LogisticRegression

from relsim import RelsimError
from relsim.languages import FOLDER
from tests.support.parses import ANIMALS, TOOLS, acts, conllu, farm, farm_labels, such_as

TRAIN = farm_labels(ANIMALS, "animal", "tail")
TEST = farm_labels(TOOLS, "tool", "handle")


@pytest.mark.parametrize("teacher", ["builtin", "seeds"])
def test_no_labels_are_needed_for_the_three_relations(farm_project, teacher):
    farm_project.set("teacher", teacher)
    found = set(farm_project.relations("cats").select("x", "y", "relation").rows())
    assert found == {
        ("cat", "animal", "hypernym"),
        ("cat", "tail", "meronym"),
        ("cat", "dog", "cohyponym"),
        ("cat", "eel", "cohyponym"),
    }


def test_one_sentence_is_enough_to_run(project, write):
    project.run(write("a.conllu", conllu(such_as("animal", "cat"))))
    assert project.relations().drop("score", "inferred").rows() == [("cat", "animal", "hypernym")]


def test_finding_no_relations_is_a_result(project, write):
    assert project.run(write("a.conllu", conllu(acts("cat", "chase", "rat"))))["relations"].item() == 0


def test_no_evidence_is_not_unrelated(project, write):
    project.run(write("a.conllu", conllu(acts("cat", "chase", "rat"), acts("cow", "eat", "fig"))))
    met, apart, unknown = (
        project.predict([("cat", "rat"), ("cat", "fig"), ("cat", "yeti")]).select("relation", "score").rows()
    )
    assert met[0] == "unrelated" and met[1] > 0.5 and apart == unknown == ("no evidence", 0)


@pytest.mark.parametrize("teacher", ["builtin", "seeds"])
def test_a_hypernym_has_the_direction_that_most_sentences_give(project, write, teacher):
    forwards = [such_as("animal", "cat") + f" {'!' * i}/PUNCT/1/punct" for i in range(1, 4)]
    project.run(write("a.conllu", conllu(*forwards, such_as("cat", "animal"), *farm()[5:])))
    project.set("teacher", teacher)
    assert project.predict([("cat", "animal"), ("animal", "cat")])["relation"].to_list() == ["hypernym", "unrelated"]


def test_seeds_skip_what_is_denied(project, write):
    project.run(
        write("a.txt", "A whale is not a fish.\nIs a bat a bird?\nA cod is a fish."),
        seeds=write("s.tsv", [("hyper", "X is a Y")]),
    )
    assert project.relations().select("x", "y").rows() == [("cod", "fish")]
    assert project.explain("cod", "fish").select("pattern", "sentence").row(0) == ("X is a Y", "A cod is a fish.")


def test_a_relation_is_inferred_from_similar_words(project, write):
    silent = [sentence for sentence in farm() if sentence != such_as("animal", "eel")]
    project.run(write("a.conllu", conllu(*silent)))
    project.set("teacher", "seeds")
    row = project.explain("eel", "animal").row(0, named=True)
    assert (row["relation"], row["inferred"]) == ("hypernym", True)
    assert row["reason"].startswith("eel is like") and row["sentence"].startswith("animals such as")


def test_verbs_and_classes_of_ones_own_can_be_learned(farm_project, write):
    rows = [(member, "feed", "Undergoes") for member in ANIMALS] + [(member, "use", "undergoes") for member in TOOLS]
    farm_project.labels(write("a.tsv", rows[::2]))
    farm_project.train()
    assert set(farm_project.predict(rows[1::2])["relation"]) == {"undergoes"}
    assert farm_project.predict([("saw", "tool"), ("saw", "farmer")])["relation"].to_list() == ["hypernym", "unrelated"]


def test_the_users_seeds_replace_the_shipped_ones(farm_project, write):
    farm_project.seeds(write("seeds.tsv", [("keeper", "Y feed X")]))
    farm_project.build()
    assert set(farm_project.sql("select * from relations").select("x", "y", "relation").rows()) >= {
        (animal, "farmer", "keeper") for animal in ANIMALS
    }
    assert farm_project.sql("select distinct relation from relations").rows() == [("keeper",)]


def test_explain_shows_a_real_sentence_and_its_place(built_farm):
    row = built_farm.explain("dog", "animal").row(0, named=True)
    assert (row["relation"], row["sentence"]) == ("hypernym", "animals such as dogs")
    assert row["pattern"] == "X such_as> Y ^-1" and row["weight"] > 0.3 and not row["inferred"]
    lines = Path(row["source"]).read_text().splitlines()
    assert lines[row["line"] + 2].startswith("4\tdogs")


def test_asking_about_pairs_that_are_no_candidates_changes_nothing(farm_project):
    assert farm_project.sql("select * from pair_patterns where y = 'farmer'").is_empty()
    farm_project.matrix(TRAIN, blocks="all")  # This builds what is built on demand.
    before = farm_project.path.read_bytes()
    assert "X <nsubj feed dobj> Y ^-1" in farm_project.explain("cat", "farmer")["pattern"]
    assert farm_project.predict([("cat", "farmer")])["score"].item() > 0
    farm_project.evaluate_relations(TEST, TRAIN)
    farm_project.evaluate_relations(TEST, TRAIN, method="thesis")
    assert farm_project.path.read_bytes() == before


def test_labels_become_candidates_and_overrule_the_model(farm_project, write):
    counts = farm_project.labels(
        write("a.tsv", [("Cats", "farmer", "Owner"), ("cat", "dog", "random"), ("yeti", "cat", "owner")])
    )
    assert counts.rows() == [("owner", 2, 1), ("unrelated", 1, 1)]
    assert "discovered_counts" not in farm_project.build()
    assert len(farm_project.sql("select * from pair_patterns where x = 'farmer' and y = 'cat'")) == 3
    found = farm_project.sql("select y, relation, score from relations where x = 'cat' and y in ('farmer', 'dog')")
    assert found.rows() == [("farmer", "owner", 1)]


def test_a_file_replaces_its_own_labels_and_earlier_labels_of_its_pairs(farm_project, write):
    farm_project.labels(write("a.tsv", [("cat", "dog", "mero"), ("cow", "pig", "mero")]))
    farm_project.labels(write("b.tsv", [("cat", "dog", "coord"), ("hen", "rat", "coord")]))
    farm_project.labels(write("b.tsv", [("cat", "dog", "coord")]))
    assert farm_project.sql("select x, relation from labels order by x").rows() == [
        ("cat", "cohyponym"),
        ("cow", "meronym"),
    ]


def test_a_paths_chance_is_what_scikit_learn_gives_for_the_stored_weights(built_farm):
    weights = built_farm.sql("select feature, weight::double from coefficients where relation = 'hypernym'")
    features = ["X such_as> Y ^-1", "X such_as> Y | X: s ^-1", "X such_as> Y | Y: s ^-1"]
    model = LogisticRegression().fit([[0] * 3, [1] * 3], [0, 1])
    by_name = dict(weights.rows())
    model.coef_[0], model.intercept_[0] = [by_name.get(name, 0) for name in features], by_name[""]
    assert built_farm.explain("cat", "animal")["weight"][0] == pytest.approx(
        model.predict_proba([[1] * 3])[0, 1], abs=1e-6
    )


def test_the_built_in_model_is_small_plain_data():
    assert sum(file.stat().st_size for file in (FOLDER / "en").iterdir()) < 2_000_000
    assert {file.suffix for file in (FOLDER / "en").iterdir()} == {".tsv", ".json", ".md", ".toml"}


def test_a_prediction_is_the_same_alone_in_a_list_and_in_the_view(built_farm):
    together = built_farm.predict([*TEST, ("saw", "yeti"), ("saw", "saw"), TEST[0]])
    assert together.tail(3).rows() == [
        ("saw", "yeti", "no evidence", 0),
        ("saw", "saw", "no evidence", 0),
        together.row(0),
    ]
    assert built_farm.predict([TEST[9]]).row(0) == together.row(9)
    stored = built_farm.sql("select x, y, relation, score from relations")
    assert built_farm.predict(stored).equals(stored)


def test_training_on_one_relation_does_not_find_it_everywhere(farm_project, write):
    farm_project.labels(write("train.tsv", [row for row in TRAIN if row[2] == "hypernym"]))
    farm_project.train()
    assert farm_project.predict([("saw", "tool"), ("saw", "axe")])["relation"].to_list() == ["hypernym", "cohyponym"]


def test_training_needs_labels_that_the_corpus_shows(farm_project, write):
    with pytest.raises(RelsimError, match="no labels"):
        farm_project.train()
    farm_project.labels(write("a.tsv", [("cat", "yeti", "hyper")]))
    with pytest.raises(RelsimError, match="nothing to learn"):
        farm_project.train()
    assert len(farm_project.relations("cat", relation="meronym")) == 1


def test_conflicts_across_inflections_and_slips_are_reported(farm_project, write, notes):
    rows = [("cats", "animals", "hyper"), ("cat", "animal", "mero"), ("dog", "animal", "hypernim")]
    assert farm_project.labels(write("a.tsv", rows)).rows() == [("hypernim", 1, 1)]
    assert "hypernym on line 1 and meronym on line 2" in notes.heard[0] and "'hypernym'?" in notes.heard[1]
    farm_project.clear_labels()
    assert farm_project.relations("dog", relation="hyper").drop("score", "inferred").rows() == [
        ("dog", "animal", "hypernym")
    ]


def test_one_label_teaches_a_direction(project, write):
    project.run(write("a.conllu", conllu(such_as("animal", "cat"))))
    project.labels(write("a.tsv", [("cat", "animal", "hyper")]))
    assert project.train()["weights"].item() > 0
    assert project.relations().drop("score", "inferred").rows() == [("cat", "animal", "hypernym")]


def test_clearing_the_seeds_brings_the_built_in_model_back(farm_project, built_farm, write):
    farm_project.seeds(write("seeds.tsv", "owner\tY feed X\n"))
    assert not farm_project.relations().equals(built_farm.relations())
    farm_project.clear_seeds()
    assert farm_project.relations().equals(built_farm.relations())
