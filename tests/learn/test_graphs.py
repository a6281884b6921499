import numpy as np
import polars as pl
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from scipy.sparse import csr_array
from sklearn.base import clone
from sklearn.decomposition import LatentDirichletAllocation
from sklearn.metrics import adjusted_rand_score

from relsim.learn.chinese_whispers import ChineseWhispers
from relsim.learn.cluster_metrics import b_cubed, cluster_scores
from relsim.learn.nearest import nearest_rows, strongest_in_columns
from relsim.learn.topics import strongest_topics
from relsim.params import STRATEGIES

WEIGHTS = st.sampled_from([0.0, 0.0, 1.0, 2.0, 5.0])


def planted(groups=6, size=25):
    random = np.random.default_rng(0)
    truth = np.repeat(np.arange(groups), size)
    chance = np.where(truth[:, None] == truth, 0.4, 0.005)
    return csr_array(random.random(chance.shape) < chance), truth


@pytest.mark.parametrize("strategy", STRATEGIES)
@pytest.mark.parametrize("mutation", [0, 0.2])
def test_planted_groups_are_found_the_same_way_each_time(strategy, mutation):
    graph, truth = planted()
    model = ChineseWhispers(strategy, mutation=mutation, random_state=3)
    assert adjusted_rand_score(truth, model.fit_predict(graph)) == 1
    assert np.array_equal(model.labels_, clone(model).fit_predict(graph))


@given(arrays(float, (8, 8), elements=WEIGHTS), st.sampled_from(STRATEGIES), st.sampled_from([0, 2]))
def test_when_it_settles_every_node_has_a_strongest_label(weights, strategy, min_weight):
    before = weights.copy()
    graph = csr_array(weights)
    model = ChineseWhispers(strategy, min_weight, max_iter=100).fit(graph)
    assert np.array_equal(graph.toarray(), before) and model.n_iter_ < 100
    edges = np.maximum(weights, weights.T) * (1 - np.eye(8))
    edges[edges < min_weight] = 0
    degrees = np.maximum((edges > 0).sum(axis=1), 1)
    edges /= {"top": 1, "dist-nolog": degrees, "dist-log": np.log1p(degrees)}[strategy]
    strength = edges @ np.eye(8)[model.labels_]
    assert strength[np.arange(8), model.labels_] == pytest.approx(strength.max(axis=1))
    sizes = np.bincount(model.labels_)
    assert list(sizes) == sorted(sizes, reverse=True) and (sizes[model.labels_[~edges.any(axis=1)]] == 1).all()


@given(arrays(np.float32, (9, 5), elements=WEIGHTS), st.integers(1, 10))
def test_nearest_rows_equal_brute_force(cells, count):
    products = cells @ cells.T
    expected = []
    for row in range(9):
        others = sorted((i for i in range(9) if i != row and products[row, i]), key=lambda i: -products[row, i])
        expected += [(row, other, products[row, other], rank) for rank, other in enumerate(others[:count], 1)]
    assert pl.concat(nearest_rows(csr_array(cells), count, threads=2)).rows() == expected


def test_a_column_keeps_its_strongest_cells():
    cells = csr_array(np.array([[1.0, 0], [3, 1], [2, 0]]))
    assert strongest_in_columns(cells, 2).toarray().tolist() == [[0, 0], [3, 1], [2, 0]]


@given(st.lists(st.tuples(st.integers(0, 2), st.integers(0, 4)), min_size=1, max_size=20))
def test_b_cubed_equals_its_definition(items):
    gold, clusters = np.array(items).T
    same_gold, same_cluster = gold[:, None] == gold, clusters[:, None] == clusters
    both = (same_gold & same_cluster).sum(axis=1)
    expected = (both / same_cluster.sum(axis=1)).mean(), (both / same_gold.sum(axis=1)).mean()
    assert b_cubed(gold, clusters)[:2] == pytest.approx(expected)


def test_singletons_do_not_count_towards_homogeneity():
    scores = cluster_scores(np.array(list("abab")), np.array([0, 0, 1, 2]))
    assert scores == pytest.approx(
        {"clustered": 0.5, "clusters": 1, "homogeneity": 0, "precision": 0.5, "recall": 1, "f1": 2 / 3}
    )


def test_topics_stored_as_data_infer_what_the_fitted_model_does():
    documents = csr_array(np.random.default_rng(0).poisson(np.kron(np.eye(3), np.full((10, 4), 5)) + 0.2))
    model = LatentDirichletAllocation(3, max_doc_update_iter=30, random_state=0).fit(documents)
    topics, shares = strongest_topics(documents, model.components_)
    assert np.array_equal(topics, model.transform(documents).argmax(axis=1)) and len(set(topics)) == 3
    assert shares == pytest.approx(model.transform(documents).max(axis=1))
