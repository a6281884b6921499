from collections import Counter

from tests.support.parses import conllu
from tests.support.reference_subtrees import Token, brute_force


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
