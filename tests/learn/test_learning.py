from itertools import permutations

import numpy as np
import polars as pl
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.neural_network import MLPClassifier

from relsim.learn.metrics import mean_scores, memorised_relations, relation_scores
from relsim.learn.network import network_probabilities
from relsim.learn.splits import DelexicalizedSplit

WORDS = st.sampled_from("abcdefghij")


@given(st.lists(st.tuples(WORDS, WORDS), min_size=1, max_size=40))
def test_no_word_is_on_both_sides_of_a_delexicalized_split(pairs):
    pairs = np.array(pairs)
    splits = list(DelexicalizedSplit(3).split(pairs, groups=pairs))
    assert len(splits) == 3
    for train, test in splits:
        trained, tested = set(pairs[train].flat), set(pairs[test].flat)
        assert not trained & tested
        dropped = np.delete(pairs, [*train, *test], axis=0)
        assert not any(set(pair) <= trained or set(pair) <= tested for pair in dropped)


def test_a_delexicalized_split_keeps_every_pair_within_each_half():
    pairs = np.array(list(permutations("abcdefghij", 2)))
    splits = list(DelexicalizedSplit(3).split(pairs, groups=pairs))
    assert [(len(train), len(test)) for train, test in splits] == [(5 * 4, 5 * 4)] * 3
    assert len({tuple(train) for train, _ in splits}) == 3


def test_scores_by_hand():
    rows = [("a", ["a"], True), ("a", ["b"], True), ("a", ["b"], False), ("b", ["b"], True)]
    scores = relation_scores(pl.DataFrame(rows, ["gold", "accepted", "seen"], orient="row"))
    assert scores.row(0) == pytest.approx(("a", 1, 1 / 3, 1 / 2, 3, 2 / 3, 2, 2 / 3))
    assert scores.row(1) == pytest.approx(("b", 1 / 3, 1, 1 / 2, 1, 2 / 3, 1, 1))
    mean = mean_scores([scores, scores.with_columns(f1=1.0)])
    assert mean.select("f1", "support").rows() == [(0.75, 6), (0.75, 2)]


def test_the_baseline_looks_up_the_right_hand_word():
    train = pl.DataFrame({"y": ["animal"] * 3 + ["tail"] * 2, "relation": ["hyper", "hyper", "mero", "mero", "mero"]})
    assert memorised_relations(train, pl.DataFrame({"y": ["animal", "new"]})).to_list() == ["hyper", "mero"]


@pytest.mark.filterwarnings("ignore:Stochastic")
def test_the_network_as_data_predicts_what_scikit_learn_does():
    inputs = np.random.default_rng(0).normal(size=(60, 2))
    model = MLPClassifier((5, 4), max_iter=20, random_state=0).fit((inputs - 1) / 2, np.arange(60) % 3)
    network = {"features": ["a", "b"], "classes": [0, 1, 2], "low": -9, "high": 9, "mean": 1, "scale": 2}
    network["members"] = [list(zip(model.coefs_, model.intercepts_, strict=True))]
    found = network_probabilities(network, {"b": inputs[:, 1], "a": inputs[:, 0]})
    assert found == pytest.approx(model.predict_proba((inputs - 1) / 2))
