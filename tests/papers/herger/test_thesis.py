import shutil

import numpy as np
import polars as pl
import pytest
from scipy.sparse import load_npz
from sklearn.datasets import load_svmlight_file

from relsim import Project, RelsimError
from relsim.papers.herger.blocks import BLOCKS
from relsim.papers.herger.constants import EXPERIMENTS
from tests.support.parses import ANIMALS, TOOLS, farm_labels

TRAIN = farm_labels(ANIMALS, "animal", "tail")
TEST = farm_labels(TOOLS, "tool", "handle")


def test_all_19_blocks_have_cells_and_any_choice_of_them_is_a_slice(research):
    everything = research.matrix(TRAIN + TEST, blocks="all")
    assert set(everything.columns["block"]) == set(BLOCKS) and len(BLOCKS) == 19
    chosen = research.matrix(TRAIN + TEST, blocks="topic, similar_union", binary=True)
    expected = everything.with_blocks(["pair_topic", "topic_x", "topic_y", "similar_union"])
    assert chosen.columns.equals(expected.columns) and (expected.X.sign() != chosen.X).nnz == 0
    assert len(set(expected.X.data)) > 1


def test_a_pairs_features_do_not_depend_on_the_other_pairs(research):
    def features(matrix):
        row = matrix.X[[0]]
        return {matrix.columns.row(int(i)): value for i, value in zip(row.indices, row.data, strict=True)}

    assert features(research.matrix(TRAIN[:1], blocks="all")) == features(research.matrix(TRAIN + TEST, blocks="all"))


def test_every_experiment_runs_on_fixed_splits(research):
    tables = research.experiments(TRAIN + TEST, splits=[(TRAIN, TEST), (TEST, TRAIN)])
    assert list(tables) == list(EXPERIMENTS)
    f1 = {
        name: dict(tables[name].group_by("setting").agg(pl.mean("f1")).rows())
        for name in ("ablation", "corpora", "sets")
    }
    assert f1["sets"]["subtrees only, seen pairs"] == 1 > f1["ablation"]["context, no pair_patterns"]
    assert list(f1["corpora"].values()) == [1, 1]
    assert tables["pruning"]["setting"].unique(maintain_order=True).to_list()[::5] == ["no pruning", "random 200"]
    assert tables["sets"]["setting"].n_unique() == 6 and "lexicalized, no corpus" in tables["splits"]["setting"]
    confusion = tables["confusion"]
    right = sum(row.get(f"as {row['gold']}", 0) for row in confusion.iter_rows(named=True))
    assert confusion.drop("gold").sum_horizontal().sum() == len(TRAIN + TEST) == right + len(tables["errors"])
    assert " as " in tables["patterns"].filter(relation="hypernym")["pattern"][0]
    funnel = {what: given for what, _, given in tables["funnel"].rows()}
    assert funnel["candidate pairs"] == funnel["pairs with a pattern"] == len(TRAIN + TEST)


def test_cosine_between_all_pairs_equals_the_sql_view(research):
    research.build("pair_cosine")
    stored = research.sql("select * from pair_cosine join pair_measures m using (x, y, other_x, other_y)")
    assert len(stored) == research.sql("select count(*) from pair_cosine").item() > 100
    assert stored["cosine"].to_numpy() == pytest.approx(stored["cosine_1"].to_numpy(), abs=1e-5)
    best = research.sql("select x, y, max(cosine) as cosine from pair_measures group by all order by all")
    assert stored.filter(rank=1).sort("x", "y")["cosine"].to_numpy() == pytest.approx(
        best["cosine"].to_numpy(), abs=1e-5
    )


def test_pairs_are_similar_in_both_spaces_even_if_they_are_no_candidates(research, write, tmp_path):
    assert set(research.similar("farmer", "cat", measure="svo")["other_y"]) == set(ANIMALS) - {"cat"}
    project = Project(shutil.copy(research.path, tmp_path))
    project.labels(write("a.tsv", [("farmer", animal, "kept") for animal in ANIMALS[1:]]))
    assert set(project.similar("farmer", "cat", measure="cosine", limit=7)["other_y"]) == set(ANIMALS[1:])


def test_clusters_follow_the_relations_and_are_described(research):
    scores = research.evaluate_clusters([row for row in TRAIN + TEST if row[2] != "cohyponym"])
    assert scores.select("method", "clustered", "homogeneity").rows()[:3] == [
        ("chinese whispers", 1, pytest.approx(1)),
        ("a single cluster", 1, 0),
        ("each in its own cluster", 0, pytest.approx(1)),
    ]
    described = research.clusters("cat", "animal").row(0, named=True)
    assert " as " in described["patterns"] and described["pairs"].startswith("cat:animal")
    members = research.sql(f"select y from clusters where cluster = {described['cluster']}")
    assert len(members) == described["size"] and set(members["y"]) <= {"animal", "tool"}


def test_the_order_of_the_file_does_not_change_the_clusters(research):
    pairs = TRAIN + TEST
    shuffled = [pairs[i] for i in np.random.default_rng(0).permutation(len(pairs))]
    assert research.evaluate_clusters(pairs).equals(research.evaluate_clusters(shuffled))


def test_an_exported_thesaurus_supplies_the_same_candidates(farm_project, tmp_path):
    candidates = farm_project.sql("select * from discovered_pairs order by all")
    farm_project.export_thesaurus(tmp_path / "t.tsv")
    assert "cat#NN\tdog#NN\t1\n" in (tmp_path / "t.tsv").read_text()
    farm_project.use_thesaurus(tmp_path / "t.tsv")
    assert "discovered_pairs" in farm_project.build()
    assert farm_project.sql("select * from discovered_pairs order by all").equals(candidates)


def test_an_outside_thesaurus_supplies_other_candidates(farm_project, write):
    farm_project.use_thesaurus(write("t.tsv", "word\tother\tscore\nfarmer#NN\tcats#NNS\t3.5\nfarmer#NN\tdog#VB\t9\n"))
    with pytest.raises(RelsimError, match=r"bad\.tsv:2 needs two words and a score"):
        farm_project.use_thesaurus(write("bad.tsv", "a\tb\t1\na\tb\n"))
    farm_project.build()
    assert farm_project.sql("select y from pair_stats where x = 'farmer'").rows() == [("cat",)]
    farm_project.use_thesaurus(None)
    farm_project.build()
    assert farm_project.sql("select y from pair_stats where x = 'farmer'").is_empty()


def test_similar_pairs_are_related_in_the_same_way(built_farm):
    assert set(built_farm.similar("cat", "animal")["other_y"]) == {"animal", "tool"}


def test_exports_load_with_their_labels(built_farm, tmp_path):
    _, rows, columns = built_farm.export_matrix(tmp_path / "m.npz")
    matrix = load_npz(tmp_path / "m.npz").tocoo()
    rows, columns = (pl.read_csv(path, separator="\t") for path in (rows, columns))
    cells = {
        (*rows.row(i)[:2], columns["feature"][int(j)]): v for i, j, v in zip(*matrix.coords, matrix.data, strict=True)
    }
    assert cells == {row[:3]: row[3] for row in built_farm.sql("select * from pair_features").rows()} != {}

    _, rows, _ = built_farm.export_matrix(tmp_path / "m.svmlight", TRAIN)
    features, targets = load_svmlight_file(tmp_path / "m.svmlight")
    assert np.allclose(features.toarray(), built_farm.matrix(TRAIN).X.toarray(), rtol=1e-14, atol=0)
    assert pl.read_csv(rows, separator="\t").rows() == [(*row, int(t)) for row, t in zip(TRAIN, targets, strict=True)]
    assert len(set(targets)) == 4
