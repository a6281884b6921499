import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from scipy.sparse import csr_array
from scipy.stats import binomtest
from sklearn.base import clone

from relsim.learn.products import nearest_vectors, row_products
from relsim.learn.ranker import PairwiseRanker, judgements
from relsim.learn.significance import approximate_randomization, steiger_test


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
    vectors = np.random.default_rng(0).normal(size=(30, 4))
    expected = np.argsort(-vectors @ vectors.T, axis=1)[:, :5]
    assert np.array_equal(np.sort(nearest_vectors(vectors, 5, rows_at_once=7)), np.sort(expected))
