from collections import Counter
from itertools import combinations

import polars as pl
from hypothesis import given, settings
from hypothesis import strategies as st

from relsim.text.subtrees import MAX_SUBTREES, Search, subtrees
from relsim.text.trees import pair_keys
from tests.parses import conllu
from tests.text.reference_subtrees import Token, brute_force, is_filler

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


def test_equals_brute_force_on_real_parses_through_the_database(project, write, example_paragraphs):
    project.run(write("text.txt", "\n".join(example_paragraphs[:25])))
    # The reference knows single words only.
    project.use_terms(stop=write("stop.txt", "\n".join(project.terms(limit=999)["term"])))
    project.set("min_term_count", 999)
    project.build()
    assert project.terms().is_empty()
    ids = {term: i for i, term in enumerate(project.sql("select term from terms where pos = 'NOUN'")["term"])}
    words = list(ids)
    candidates = """select a.term, b.term from discovered_pairs
        join terms a on a.term_id = a_id join terms b on b.term_id = b_id"""
    pairs = {tuple(sorted((ids[a], ids[b]))) for a, b in project.sql(candidates).rows()}
    expected = Counter()
    for _, sentence in project.sql("select * from tokens order by position").group_by("sentence_id"):
        tokens = [
            Token(word.lower(), pos, head, dep, ids.get(lemma.lower()) if pos == "NOUN" else None)
            for word, lemma, pos, head, dep in sentence.select("word", "lemma", "pos", "head", "dep").rows()
        ]
        for (a, b, pattern, inverse), n in brute_force(tokens, pairs).items():
            x, y = (words[b], words[a]) if inverse else (words[a], words[b])
            expected[x, y, pattern] += n
            expected[y, x, pattern + " ^-1"] += n
    assert len(expected) > 1000
    assert {row[:3]: row[3] for row in project.sql("select * from pair_patterns").rows()} == expected


def test_the_conjunction_that_is_there_is_added_in_either_scheme(project, write):
    spacy_style = "the/DET/2/det cats/NOUN/0/ROOT or/CCONJ/2/cc dogs/NOUN/2/conj ././2/punct"
    universal = "the/DET/2/det pigs/NOUN/0/root or/CCONJ/4/cc cows/NOUN/2/conj"
    project.run(write("a.conllu", conllu(spacy_style, universal)))
    rows = project.sql("select x, y, pattern from pair_patterns where x in ('cat', 'cow') order by all").rows()
    assert rows == [
        ("cat", "dog", "X or Y"),
        ("cat", "dog", "the X or Y"),
        ("cow", "pig", "X or Y ^-1"),
        ("cow", "pig", "the X or Y ^-1"),
    ]


def test_a_node_with_very_many_dependents_gives_only_its_smallest_subtrees():
    tokens = [Token("a", "NOUN", 0, "ROOT", 0), Token("b", "NOUN", 1, "dep", 1)]
    tokens += [Token(",", "PUNCT", 1, "punct", None)] * 100
    assert MAX_SUBTREES < 100 * 99 * 98 / 6
    assert grown([tokens], {(0, 1)}) == {(0, 1, "X Y ,", False): 100, (0, 1, "X Y , ,", False): 100 * 99 // 2}
