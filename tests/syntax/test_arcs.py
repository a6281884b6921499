import pytest

from relsim.syntax.arcs import arcs, list_neighbours
from tests.support.parses import nodes_of


@pytest.mark.parametrize(
    "sentence",
    [
        "necks/NOUN/0/ROOT of/ADP/1/prep old/ADJ/4/amod guitars/NOUN/2/pobj",
        "necks/NOUN/0/root of/ADP/4/case old/ADJ/4/amod guitars/NOUN/1/nmod",
        "necks/NOUN/0/ROOT of/ADP/1/NMOD old/ADJ/4/amod guitars/NOUN/2/PMOD",
    ],
    ids=["spaCy", "UD", "WaCky"],
)
def test_every_scheme_gives_the_same_arcs(sentence):
    assert arcs(nodes_of(sentence, sentence)).rows() == [(4, "amod", 3), (1, "prep_of", 4)] * 2


def test_a_possessive_is_no_preposition():
    assert arcs(nodes_of("guitar/NOUN/3/nmod:poss 's/PART/1/case neck/NOUN/0/root")).rows() == [(3, "poss", 1)]


def test_what_hangs_on_a_folded_word_has_no_arc():
    assert arcs(nodes_of("very/ADJ/2/advmod _/ADJ/3/amod horn/NOUN/0/ROOT loud/ADJ/3/amod")).rows() == [(3, "amod", 4)]


@pytest.mark.parametrize("heads", [(1, 2, 3), (1, 1, 1)], ids=["chained", "hung on the first"])
def test_a_list_pairs_near_items(heads):
    sentence = "a/NOUN/0/ROOT b/NOUN/{}/conj c/NOUN/{}/conj d/NOUN/{}/conj big/ADJ/4/amod".format(*heads)
    last = (4, 2) if heads[-1] == 3 else (4, 1)
    assert sorted(list_neighbours(nodes_of(sentence)).rows()) == sorted([(2, 1), (3, 1), (3, 2), (4, 3), last])
