import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from relsim.relations.both_orders import reconciled

SEEDS = st.integers(0, 10**6)


CLASSES = ["cohyponym", "hypernym", "meronym", "unrelated"]


def both_orders(probabilities):
    best, scores = reconciled(np.array(probabilities), np.array([1, 0]), CLASSES)
    return [CLASSES[each] for each in best], scores.tolist()


@pytest.mark.parametrize(
    ("probabilities", "relations", "scores"),
    [
        ([[0, 0.9, 0, 0.1], [0, 0.6, 0, 0.4]], ["hypernym", "unrelated"], [0.9, 0.9]),
        ([[0, 0.7, 0, 0.3], [0, 0, 0.8, 0.2]], ["unrelated", "meronym"], [0.8, 0.8]),
        ([[0.9, 0, 0, 0.1], [0.4, 0, 0, 0.6]], ["cohyponym", "cohyponym"], [0.6, 0.6]),
        ([[0.8, 0, 0, 0.2], [0.05, 0, 0, 0.95]], ["unrelated", "unrelated"], [0.8, 0.8]),
        ([[0, 0, 0.6, 0.4], [0, 0, 0.3, 0.7]], ["meronym", "unrelated"], [0.6, 0.7]),
    ],
)
def test_the_two_orders_of_a_pair_by_hand(probabilities, relations, scores):
    assert both_orders(probabilities) == (relations, pytest.approx(scores))


@settings(max_examples=100)
@given(SEEDS)
def test_a_hierarchy_has_one_direction_and_siblings_both(seed):
    probabilities = np.random.default_rng(seed).dirichlet([0.5] * 4, size=2)
    relations, scores = both_orders(probabilities)
    if any(relation == "cohyponym" and score > 0.5 for relation, score in zip(relations, scores, strict=True)):
        assert relations == ["cohyponym"] * 2 and scores[0] == scores[1]
    else:
        assert "unrelated" in relations or relations == ["cohyponym"] * 2
    if (probabilities[:, 3] < 0.1).all():
        assert relations != ["unrelated"] * 2
