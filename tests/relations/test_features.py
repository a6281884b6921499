"""The classifier's parts, each on its own, against the database's views."""

import numpy as np
import polars as pl
import pytest

from relsim.readers.pairs import given_pairs
from relsim.relations import builtin
from relsim.relations.classifier import PairClassifier
from relsim.relations.features.homographs import Homographs
from relsim.relations.features.pair import Evidence
from relsim.relations.features.paths import PathFeatures
from relsim.relations.request import PathRequest
from relsim.terms.lookup import resolve_pairs
from tests.support.almanac import known_pairs

PAIRS = [pair for own in known_pairs().values() for pair in own[:4]]


@pytest.fixture
def evidence(built_almanac):
    with built_almanac._open() as warehouse:
        pairs = resolve_pairs(warehouse, given_pairs(PAIRS, labelled=False))
        yield Evidence(PathRequest.of(warehouse, pairs), builtin.CHANNELS)


def test_the_measures_are_those_of_the_tables(evidence):
    warehouse, pairs = evidence.request.warehouse, evidence.request.pairs
    counts, vectors = (
        dict(warehouse.table(*each).rows())
        for each in (("terms", "term_id", "n"), ("window_vectors", "term_id", "vector"))
    )
    paths, found = warehouse.table("path_counts", denied=False), evidence.measures(pairs)
    assert found["cooccurrences"].min() == 0 < found["cooccurrences"].max()
    for row, (x, y, a, b) in enumerate(pairs.iter_rows()):
        assert found["x count"][row] == pytest.approx(np.log(1 + counts[x]))
        assert found["cooccurrences"][row] == pytest.approx(np.log(1 + paths.filter(a_id=a, b_id=b)["n"].sum()))
        assert found["window cosine"][row] == pytest.approx(
            np.dot(vectors[x], vectors[y]) if x in vectors and y in vectors else 0, abs=1e-4
        )


def test_a_pair_has_path_features_just_if_a_path_joins_it(evidence):
    pairs, names = evidence.request.pairs, evidence.request.warehouse.table("path_features")["feature"].unique().sort()
    rows = PathFeatures(evidence, names).features(pairs, np.zeros((len(pairs), 0)))[1]
    own = rows[:, : 2 * len(names)].toarray()
    assert list(own.any(axis=1)) == list(evidence.cooccurrences(pairs) > 0)
    assert np.linalg.norm(own, axis=1).max() < 1


def test_a_noun_that_is_also_a_verb_has_the_share_of_those_uses(built_almanac):
    both = built_almanac.sql(
        "from terms noun join terms verb using (term) where (noun.pos, verb.pos) = ('NOUN', 'VERB')"
    )
    noun, verb = both.row(0, named=True), both["n_1"][0]
    with built_almanac._open() as warehouse:
        pairs = resolve_pairs(warehouse, given_pairs([("crow", "bird")], labelled=False))
        pairs = pairs.with_columns(x_id=pl.lit(noun["term_id"], pl.Int32))
        found = Homographs(Evidence(PathRequest.of(warehouse, pairs), [])).measures(pairs)
    assert (found["x as VERB"][0], found["y as VERB"][0]) == (pytest.approx(verb / (verb + noun["n"] + 1)), 0)


def test_a_prediction_does_not_depend_on_the_other_pairs_of_the_request(evidence):
    request, one = evidence.request, evidence.request.pairs.sort(pl.all())[:1]
    among, alone = (
        PairClassifier(each, by_builtin=True, learned=None).predict(one) for each in (request, request.with_pairs(one))
    )
    assert len(alone) == 2 and alone.equals(among)
