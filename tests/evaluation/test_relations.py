import pytest

from tests.support.parses import ANIMALS, TOOLS, farm_labels

TRAIN = farm_labels(ANIMALS, "animal", "tail")
TEST = farm_labels(TOOLS, "tool", "handle")


def test_a_saved_evaluation_is_tables_that_sql_can_join(farm_project):
    for _ in range(2):
        farm_project.evaluate_relations(TEST, TRAIN, blocks="pair_patterns", multiclass=False, save="first")
    joined = """select distinct p.x from evaluation_predictions p join pair_patterns using (x, y)
        join evaluation_coefficients c on c.feature = pattern and c.relation = p.relation
        where weight > 0 and gold = 'hypernym'"""
    assert set(farm_project.sql(joined)["x"]) == set(TOOLS)
    assert farm_project.sql("select count(*) from evaluation_predictions").item() == len(TEST)


def test_evaluation_counts_a_pair_with_no_evidence_as_a_miss(built_farm, tmp_path):
    test = [*TEST, ("saw", "yeti", "hypernym"), ("axe", "animal", "hypernym")]
    scores = built_farm.evaluate_relations(test, TRAIN, blocks="pair_patterns", predictions=tmp_path / "p.tsv")
    assert scores.filter(relation="hypernym").row(0) == pytest.approx(("hypernym", 1, 0.8, 16 / 18, 10, 1, 8, 0.8))
    lines = (tmp_path / "p.tsv").read_text().splitlines()
    assert (lines[0], lines[1], lines[-2]) == (
        "x\ty\trelation\tseen",
        "saw\ttool\thypernym\ttrue",
        "saw\tyeti\tunrelated\tfalse",
    )


def test_evaluation_learns_the_training_files_own_classes_and_nothing_from_the_built_in_model(farm_project):
    swapped = {"hypernym": "meronym", "meronym": "owner"}
    train, test = ([(x, y, swapped.get(name, name)) for x, y, name in rows] for rows in (TRAIN, TEST))
    scores = farm_project.evaluate_relations(test, train)
    assert scores["f1"].min() == 1 and scores["seen_support"].to_list() == [7, 8, 8, 8]
    farm_project.evaluate_relations(test, train, save="first")
    farm_project.set("teacher", "seeds")
    farm_project.evaluate_relations(test, train, save="second")
    assert farm_project.sql("select count(distinct (x, y, relation, score)) from evaluation_predictions").item() == len(
        test
    )


@pytest.mark.parametrize("method", ["default", "thesis"])
def test_evaluation_ignores_the_users_labels(farm_project, write, method):
    farm_project.set("patterns_per_pair", 2)
    before = farm_project.evaluate_relations(TEST, TRAIN, method=method)
    farm_project.labels(write("a.tsv", [(x, y, "wrong") for x, y, _ in TEST]))
    farm_project.train()
    assert farm_project.evaluate_relations(TEST, TRAIN, method=method).equals(before)


def test_the_baseline_is_given_where_the_files_share_words(farm_project, notes):
    farm_project.evaluate_relations(TRAIN[1::2], TRAIN[::2])
    assert "with no corpus at all" in notes.heard[-1]
