from collections import Counter
from itertools import combinations

import polars as pl
from hypothesis import given, settings
from hypothesis import strategies as st

from relsim.syntax.search import MAX_SUBTREES
from relsim.syntax.subtrees import Search, subtrees
from relsim.syntax.trees import pair_keys
from tests.support.reference_subtrees import Token, brute_force, is_filler

ALL_PAIRS = list(combinations(range(4), 2))


def grown(sentences, pairs, min_size=3, max_size=6):
    rows = [
        (ordinal, position, token.head, token.dep, token.word, token.term, is_filler(token))
        for ordinal, tokens in enumerate(sentences)
        for position, token in enumerate(tokens, 1)
    ]
    columns = ["ordinal", "position", "head", "dep", "word", "term_id", "filler"]
    nodes = pl.DataFrame(rows, columns, schema_overrides={"term_id": pl.Int32}, orient="row")
    keys = pair_keys(pl.DataFrame(sorted(pairs), ["a_id", "b_id"], orient="row"))
    return Counter(subtrees(nodes, Search(min_size, max_size, keys)).drop("ordinal").rows())


@st.composite
def sentences(draw):
    """Any forest, crossing arcs included."""
    size = draw(st.integers(1, 11))
    order = draw(st.permutations(range(1, size + 1)))
    heads = {order[0]: 0}
    for index in range(1, size):
        heads[order[index]] = draw(st.sampled_from([*order[:index], *order[:index], 0]))
    tokens = []
    for position in range(1, size + 1):
        pos = draw(st.sampled_from(["NOUN", "NOUN", "VERB", "ADP", "ADP", "DET", "DET", "PROPN"]))
        term = draw(st.integers(0, 3)) if pos in ("NOUN", "VERB") else None
        word = draw(st.sampled_from(["of", "the", "über", "和", "x", "."]))
        tokens.append(Token(word, pos, heads[position], draw(st.sampled_from(["conj", "cc", "dep"])), term))
    return tokens


@settings(max_examples=400)
@given(st.lists(sentences(), min_size=1, max_size=3), st.sets(st.sampled_from(ALL_PAIRS), min_size=3), st.data())
def test_equals_brute_force(corpus, pairs, data):
    sizes = data.draw(st.sampled_from([(3, 6), (3, 6), (2, 2), (2, 4), (5, 8)]))
    expected = sum((brute_force(tokens, pairs, *sizes) for tokens in corpus), Counter())
    assert grown(corpus, pairs, *sizes) == expected


def test_a_node_with_very_many_dependents_gives_only_its_smallest_subtrees():
    tokens = [Token("a", "NOUN", 0, "ROOT", 0), Token("b", "NOUN", 1, "dep", 1)]
    tokens += [Token(",", "PUNCT", 1, "punct", None)] * 100
    assert MAX_SUBTREES < 100 * 99 * 98 / 6
    assert grown([tokens], {(0, 1)}) == {(0, 1, "X Y ,", False): 100, (0, 1, "X Y , ,", False): 100 * 99 // 2}
