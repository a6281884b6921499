import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.sparse import csr_array
from sklearn.neural_network import MLPClassifier

from relsim.learn.borrowing import NEIGHBOURS, Borrowing, Space, Terms
from relsim.learn.corrector import Corrector, Features
from relsim.learn.network import network_probabilities
from relsim.learn.pair_tables import cells_at, meeting_sums
from relsim.stages.judging import reconciled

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
    assert np.array_equal(meeting_sums(csr_array(one), csr_array(other), x, y), (one[x] * other[y]).sum(axis=1))


def test_a_pair_borrows_from_its_neighbours_its_heads_and_its_chain_but_not_from_itself():
    # 1 is like 2, which is said to be a 3. 1 is said to be a 4, which has the head 3, and is said to be one.
    stated = np.zeros((5, 5), np.float32)
    stated[2, 3], stated[1, 4], stated[4, 3] = 2, 1, 1
    neighbours = np.zeros((5, NEIGHBOURS), np.int32)
    neighbours[1, 0] = 2
    terms = Terms(np.full(5, 70), np.array([0, 1, 2, 3, 3]), neighbours)
    space = Space(np.array([[1, 0], [0.6, 0.8], [0, 0]], np.float32), np.zeros((3, 16)), np.array([2, 0, 1, 2, 2]))

    def features():
        found = Borrowing(csr_array(stated), terms).features(np.array([1]), np.array([3]), space)
        return {name: values[0] for name, values in found.items()}

    before = features()
    assert before["near x"] == pytest.approx(np.log1p(3 * 2 / 2**0.5))
    assert before["phrases of y"] == pytest.approx(np.log1p(3))
    assert before["two steps"] == pytest.approx(np.log1p(30 / (2 * 4) ** 0.5))
    assert before["like others of y"] == pytest.approx(2 * 0.6 / (4 + 1) ** 0.5)
    stated[1, 3] = 5
    for name in ("near x", "others to y", "x to others", "like others of y"):
        assert features()[name] == pytest.approx(before[name]), name


@pytest.mark.filterwarnings("ignore:Stochastic")
def test_the_network_as_data_predicts_what_scikit_learn_does():
    inputs = np.random.default_rng(0).normal(size=(60, 2))
    model = MLPClassifier((5, 4), max_iter=20, random_state=0).fit((inputs - 1) / 2, np.arange(60) % 3)
    network = {"features": ["a", "b"], "classes": [0, 1, 2], "low": -9, "high": 9, "mean": 1, "scale": 2}
    network["members"] = [list(zip(model.coefs_, model.intercepts_, strict=True))]
    found = network_probabilities(network, {"b": inputs[:, 1], "a": inputs[:, 0]})
    assert found == pytest.approx(model.predict_proba((inputs - 1) / 2))


def noisy_task(random, size):
    measures = random.normal(size=(size, 2))
    chances = 1 / (1 + np.exp(-3 * (measures[:, 0] ** 2 - 1)))
    features = Features(measures, csr_array((size, 1)), np.zeros((size, 1)))
    return features, chances, np.eye(2)[(random.random(size) < chances).astype(int)]


def test_the_corrector_learns_a_curved_boundary_with_true_chances():
    random = np.random.default_rng(0)
    features, _, targets = noisy_task(random, 1200)
    model = Corrector().fit(features, np.zeros((1200, 2)), targets, np.ones(1200), np.arange(1200))
    features, chances, _ = noisy_task(random, 500)
    found = Corrector.of(model.state()).predict_proba(features, np.zeros((500, 2)))[:, 1]
    assert np.abs(found - chances).mean() < 0.05


def test_labels_that_agree_with_the_prior_leave_it_alone():
    features, chances, _ = noisy_task(np.random.default_rng(0), 20)
    prior = np.column_stack([1 - chances, chances])
    model = Corrector().fit(features, prior, prior, np.ones(20), np.arange(20))
    assert model.predict_proba(features, prior) == pytest.approx(prior, abs=0.005)


@settings(max_examples=100)
@given(SEEDS)
def test_a_hierarchy_has_one_direction_and_siblings_both(seed):
    chances = np.random.default_rng(seed).dirichlet([0.5] * 4, size=2)
    best, scores = reconciled(chances, np.array([1, 0]), ["cohyponym", "hypernym", "meronym", "unrelated"])
    assert 3 in best or (best.tolist() == [0, 0] and scores[0] == scores[1])
