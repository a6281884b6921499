import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.sparse import csr_array
from sklearn.kernel_ridge import KernelRidge
from sklearn.metrics.pairwise import rbf_kernel
from sklearn.neural_network import MLPClassifier

from relsim.learn import corrector
from relsim.learn.borrowing import NEIGHBOURS, Borrowing, Space, Terms
from relsim.learn.corrector import Corrector, Features
from relsim.learn.network import network_probabilities
from relsim.learn.pair_tables import cells_at, meeting_sums
from relsim.learn.verdicts import reconciled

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

    def moved_by(x, y):
        before, stated[x, y] = features(), stated[x, y] + 3
        return {name for name, value in features().items() if value > before[name] + 1e-6}

    borrowed = {"near x", "phrases of y", "two steps", "like others of y"}
    assert all(features()[name] > 0 for name in borrowed) and features()["near y"] == features()["heads"] == 0
    assert not moved_by(1, 3) & {*borrowed, "others to y", "x to others"}
    assert moved_by(2, 3) & borrowed == {"near x", "like others of y"}
    assert moved_by(1, 4) & borrowed == {"phrases of y", "two steps"}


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
    features = Features(measures, csr_array((size, 1)), *np.zeros((3, size, 1)), random.integers(10**9, size=size))
    return features, chances, np.eye(2)[(random.random(size) < chances).astype(int)]


def test_the_corrector_learns_a_curved_boundary_with_true_chances():
    random = np.random.default_rng(0)
    features, _, targets = noisy_task(random, 1200)
    model = Corrector().fit(features, np.zeros((1200, 2)), targets, np.ones(1200), np.ones(1200, bool))
    features, chances, _ = noisy_task(random, 500)
    found = Corrector.from_bytes(model.to_bytes()).predict_proba(features, np.zeros((500, 2)))[:, 1]
    assert np.abs(found - chances).mean() < 0.05


def test_the_corrector_is_kernel_ridge_regression(monkeypatch):
    monkeypatch.setattr(corrector, "calibrated", lambda scores, _: scores)
    random = np.random.default_rng(0)
    parts = [random.normal(size=(40, 3)) / 2 for _ in range(5)]
    train, test = (
        Features(parts[0][r], csr_array(parts[1][r]), *(p[r] for p in parts[2:]), np.arange(40)[r])
        for r in (slice(30), slice(30, 40))
    )
    targets = np.eye(2)[np.arange(30) % 2]
    found = (
        Corrector(alpha=1)
        .fit(train, 0 * targets, targets, np.ones(30), np.zeros(30, bool))
        .predict_proba(test, np.zeros((10, 2)))
    )
    _, paths, vectors, x, y = (part @ part.T for part in parts)
    scaled = parts[0] / (parts[0][:30].std(axis=0) + 0.02)
    kernel = paths + vectors + corrector._JOINT * x * y + corrector._CURVED * rbf_kernel(scaled, gamma=1 / 12)
    expected = KernelRidge(1, kernel="precomputed").fit(kernel[:30, :30], targets).predict(kernel[30:, :30])
    assert found == pytest.approx(expected, abs=1e-4)


def test_labels_that_agree_with_the_prior_leave_it_alone():
    features, chances, _ = noisy_task(np.random.default_rng(0), 20)
    prior = np.column_stack([1 - chances, chances])
    model = Corrector().fit(features, prior, prior, np.ones(20), np.ones(20, bool))
    assert model.predict_proba(features, prior) == pytest.approx(prior, abs=0.005)


CLASSES = ["cohyponym", "hypernym", "meronym", "unrelated"]


def both_orders(chances):
    best, scores = reconciled(np.array(chances), np.array([1, 0]), CLASSES)
    return [CLASSES[each] for each in best], scores.tolist()


@pytest.mark.parametrize(
    ("chances", "relations", "scores"),
    [
        ([[0, 0.9, 0, 0.1], [0, 0.6, 0, 0.4]], ["hypernym", "unrelated"], [0.9, 0.9]),
        ([[0, 0.7, 0, 0.3], [0, 0, 0.8, 0.2]], ["unrelated", "meronym"], [0.8, 0.8]),
        ([[0.9, 0, 0, 0.1], [0.4, 0, 0, 0.6]], ["cohyponym", "cohyponym"], [0.6, 0.6]),
        ([[0.8, 0, 0, 0.2], [0.05, 0, 0, 0.95]], ["unrelated", "unrelated"], [0.8, 0.8]),
        ([[0, 0, 0.6, 0.4], [0, 0, 0.3, 0.7]], ["meronym", "unrelated"], [0.6, 0.7]),
    ],
)
def test_the_two_orders_of_a_pair_by_hand(chances, relations, scores):
    assert both_orders(chances) == (relations, pytest.approx(scores))


@settings(max_examples=100)
@given(SEEDS)
def test_a_hierarchy_has_one_direction_and_siblings_both(seed):
    chances = np.random.default_rng(seed).dirichlet([0.5] * 4, size=2)
    relations, scores = both_orders(chances)
    if any(relation == "cohyponym" and score > 0.5 for relation, score in zip(relations, scores, strict=True)):
        assert relations == ["cohyponym"] * 2 and scores[0] == scores[1]
    else:
        assert "unrelated" in relations or relations == ["cohyponym"] * 2
    if (chances[:, 3] < 0.1).all():
        assert relations != ["unrelated"] * 2
