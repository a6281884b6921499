import numpy as np
import pytest
from scipy.sparse import csr_array
from sklearn.kernel_ridge import KernelRidge
from sklearn.metrics.pairwise import rbf_kernel

from relsim.relations import corrector
from relsim.relations.corrector import Corrector, Features


def noisy_task(random, size):
    measures = random.normal(size=(size, 2))
    probabilities = 1 / (1 + np.exp(-3 * (measures[:, 0] ** 2 - 1)))
    features = Features(measures, csr_array((size, 1)), *np.zeros((3, size, 1)), random.integers(10**9, size=size))
    return features, probabilities, np.eye(2)[(random.random(size) < probabilities).astype(int)]


def test_the_corrector_learns_a_curved_boundary_with_true_chances():
    random = np.random.default_rng(0)
    features, _, targets = noisy_task(random, 1200)
    model = Corrector().fit(features, np.zeros((1200, 2)), targets, np.ones(1200), np.ones(1200, bool))
    features, probabilities, _ = noisy_task(random, 500)
    found = Corrector.from_bytes(model.to_bytes()).predict_proba(features, np.zeros((500, 2)))[:, 1]
    assert np.abs(found - probabilities).mean() < 0.05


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
    kernel = (
        paths + vectors + corrector.JOINT_KERNEL * x * y + corrector.GAUSSIAN_KERNEL * rbf_kernel(scaled, gamma=1 / 12)
    )
    expected = KernelRidge(1, kernel="precomputed").fit(kernel[:30, :30], targets).predict(kernel[30:, :30])
    assert found == pytest.approx(expected, abs=1e-4)


def test_labels_that_agree_with_the_prior_leave_it_alone():
    features, probabilities, _ = noisy_task(np.random.default_rng(0), 20)
    prior = np.column_stack([1 - probabilities, probabilities])
    model = Corrector().fit(features, prior, prior, np.ones(20), np.ones(20, bool))
    assert model.predict_proba(features, prior) == pytest.approx(prior, abs=0.005)
