"""The shipped network, on a corpus large enough for it to decide alone."""

import json
from pathlib import Path

import numpy as np
import pytest

from relsim.languages import files_named
from relsim.learn.network import network_probabilities
from relsim.readers.pairs import given_pairs
from relsim.relations import builtin
from relsim.relations.constants import NETWORK_FILE
from relsim.relations.features.pair import Evidence
from relsim.relations.request import PathRequest
from relsim.terms.lookup import resolve_pairs
from tests.support.almanac import known_pairs

PINNED = Path(__file__).with_name("network_inputs.json")
NETWORK = json.loads(files_named(NETWORK_FILE, "en")[0].read_bytes())
KNOWN = known_pairs()


def network_inputs(project, pairs):
    with project._open() as warehouse:
        rows = resolve_pairs(warehouse, given_pairs(pairs, labelled=False))
        evidence = Evidence(PathRequest.of(warehouse, rows), builtin.CHANNELS)
    return builtin.network_features(evidence, rows, evidence.measures(rows))


@pytest.mark.parametrize("question", KNOWN)
def test_known_pairs_get_their_relation(built_almanac, question):
    found = built_almanac.predict(KNOWN[question], details=True)
    assert (found["relation"] == KNOWN[question][0][2]).mean() >= 0.9
    assert question != "unstated kinds" or found["inferred"].all()


@pytest.mark.parametrize("seed", range(3))
def test_scrambled_weights_would_miss_a_whole_kind_of_pair(built_almanac, seed):
    random = np.random.default_rng(seed)
    members = [[(random.permutation(weights), bias) for weights, bias in layers] for layers in NETWORK["members"]]
    pairs = [pair for own in KNOWN.values() for pair in own]
    inputs, questions = network_inputs(built_almanac, pairs), np.repeat(list(KNOWN), list(map(len, KNOWN.values())))

    def worst(network):
        found = np.array(network["classes"])[network_probabilities(network, inputs).argmax(axis=1)]
        return min(np.mean(found[questions == question] == own[0][2]) for question, own in KNOWN.items())

    assert worst(NETWORK | {"members": members}) < 0.5 < 0.9 <= worst(NETWORK)


def test_the_network_gets_the_inputs_that_it_was_trained_on(built_almanac):
    """It binds them by name alone. If one must change, train it again, and then pin the new values."""
    pinned = json.loads(PINNED.read_bytes())
    inputs = network_inputs(built_almanac, pinned["pairs"])
    assert list(pinned["inputs"]) == NETWORK["features"] == list(inputs)
    for name, values in pinned["inputs"].items():
        assert inputs[name].astype(float) == pytest.approx(values, abs=0.003), name
    assert built_almanac.predict(pinned["pairs"])["score"].to_list() == pytest.approx(pinned["scores"], abs=0.003)
