import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from scipy.sparse import csr_array
from scipy.stats import binomtest
from sklearn.base import clone

from relsim.learn.pair_tables import cells_at
from relsim.learn.products import nearest_vectors, row_products
from relsim.learn.ranker import PairwiseRanker, judgements
from relsim.learn.significance import approximate_randomization, steiger_test
from relsim.learn.vectors import closeness, cosine_quantiles, reduced_rows


def test_only_items_of_one_group_are_judged():
    better, worse = judgements(np.array([3, 0, 5, 3, 4]), np.array([7, 7, 2, 7, 2]))
    assert sorted(zip(better, worse, strict=True)) == [(0, 1), (2, 4), (3, 1)]


def test_the_ranker_finds_the_weights_and_ignores_what_sets_groups_apart():
    random = np.random.default_rng(0)
    features, groups = random.random((300, 3)) * [1, 100, 1], np.repeat(np.arange(30), 10)
    levels = features @ [2, -0.01, 0] + 50 * groups
    features[:, 2] += groups
    ranker = clone(PairwiseRanker(C=10)).fit(features, levels, groups)
    assert ranker.coef_ / ranker.coef_[0] == pytest.approx([1, -0.005, 0], abs=0.01)
    assert ranker.score(features, levels, groups) > 0.99
    assert ranker.predict([[np.nan, 1, 0]]) == ranker.predict([[0, 1, 0]])


def test_randomization_approaches_the_exact_sign_test():
    one = np.array([1] * 14 + [0] * 6 + [1] * 30)
    other = np.array([0] * 14 + [1] * 6 + [1] * 30)
    assert approximate_randomization(one, other) == pytest.approx(binomtest(14, 20).pvalue, abs=0.01)
    assert approximate_randomization(one, one) == 1


def test_steigers_test_by_hand():
    # The mean r is 0.45, so the covariance is (0.0595 - 0.0592) / 0.636 and z is 0.1257 * 10 / sqrt(1.999) = 0.889.
    assert steiger_test(0.5, 0.4, 0.1, 103) == pytest.approx(0.374, abs=0.001)


def test_steigers_test_rejects_a_true_null_as_often_as_it_should():
    random = np.random.default_rng(0)
    covariance = [[1, 0.5, 0.5], [0.5, 1, 0.7], [0.5, 0.7, 1]]
    samples = (np.corrcoef(random.multivariate_normal([0] * 3, covariance, 200).T) for _ in range(2000))
    assert np.mean([steiger_test(r[0, 1], r[0, 2], r[1, 2], 200) < 0.05 for r in samples]) == pytest.approx(
        0.05, abs=0.015
    )


@given(
    arrays(np.float32, (5, 4), elements=st.sampled_from([0.0, 0.0, 1.0, 3.0])),
    arrays(int, (2, 9), elements=st.integers(0, 4)),
)
def test_row_products_equal_the_whole_product(cells, rows):
    expected = (cells @ cells.T)[*rows].tolist()
    assert row_products(cells, *rows).tolist() == row_products(csr_array(cells), *rows).tolist() == expected


def test_nearest_vectors_equal_a_full_sort():
    vectors = np.random.default_rng(0).normal(size=(600, 4))
    expected = np.argsort(-vectors @ vectors.T, axis=1)[:, :5]
    assert np.array_equal(np.sort(nearest_vectors(vectors, 5, threads=2)), np.sort(expected))


def test_closeness_falls_with_the_log_of_the_rank():
    angles = np.linspace(0, 3, 1000)
    vectors = np.stack([np.cos(angles), np.sin(angles)], axis=1)
    ranks = np.array([1000, 300, 100])
    found = closeness(np.cos(angles[ranks - 1]), cosine_quantiles(vectors[:1], vectors), np.zeros(3, int))
    assert found == pytest.approx(1 - np.log(ranks) / np.log(1000), abs=0.02)


def test_reduced_rows_keep_the_rows_that_are_alike_together():
    cells = np.kron(np.eye(3), np.ones((5, 4))) * np.random.default_rng(0).uniform(1, 2, (15, 12))
    vectors, _ = reduced_rows(csr_array(cells), dimensions=3, fitted_rows=12)
    assert vectors @ vectors.T == pytest.approx(np.kron(np.eye(3), np.ones((5, 5))), abs=1e-3)


SEEDS = st.integers(0, 10**6)


def random_matrix(random, size):
    return (random.integers(1, 4, (size, size)) * (random.random((size, size)) < random.random((size, 1)))).astype("f4")


@settings(max_examples=30)
@given(SEEDS)
def test_look_ups_equal_dense_arithmetic(seed):
    random = np.random.default_rng(seed)
    one, other = random_matrix(random, 40), random_matrix(random, 40)
    x, y = random.integers(40, size=(2, 200))
    assert np.array_equal(cells_at(csr_array(one), x, y), one[x, y])
    assert np.array_equal(row_products(csr_array(one), x, y, csr_array(other)), (one[x] * other[y]).sum(axis=1))
