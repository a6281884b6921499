from math import log

import polars as pl
import pytest

from relsim.papers.sun.bootstrap import score_patterns
from relsim.papers.sun.measures import RELATIONS
from tests.support.parses import acts, conllu, farm


def test_a_pattern_that_is_tied_to_one_relation_scores_higher():
    counts = pl.DataFrame({"key": [1, 2, 2], "relation": ["a", "a", "b"], "seeds": [4, 8, 2]})
    scored = score_patterns(counts, pl.DataFrame({"relation": ["a", "b"], "size": [40, 10]})).sort("key")
    assert scored["relation"].to_list() == ["a", "a"]
    assert scored["score"].to_list() == pytest.approx([log(5) * log(3), log(9) * log(3 / 2) / 2])


def test_a_relation_of_the_users_own_grows_over_two_rounds(project, write, notes):
    # "cause" is found from the seeds and finds (rain, flood) and (ice, crash), which then show "bring".
    causes = [("fire", "smoke"), ("germ", "flu"), ("rain", "flood"), ("ice", "crash")]
    brings = [("rain", "flood"), ("ice", "crash"), ("wind", "wave")]
    sentences = [acts(x, verb, y) for verb, pairs in (("cause", causes), ("bring", brings)) for x, y in pairs]
    project.run(write("a.conllu", conllu(*farm(), *sentences)))
    seeds = [
        ("fire", "smoke", "Causes"),
        ("germs", "flu", "causes"),
        ("yeti", "flu", "causes"),
        ("cat", "dog", "siblng"),
    ]
    seeds += [("cat", "animal", "hyper"), ("dog", "animal", "hypernym"), ("cat", "tail", "owns")]
    project.bootstrap(write("seeds.tsv", seeds))
    assert [note.split(": ")[0][-2:] for note in notes.heard] == [":3", ":4", ":7"]
    assert project.sql("select pattern, tags, relation, round from relation_patterns order by all").rows() == [
        ("X often bring Y", "NOUN ADV VERB NOUN", "causes", 2),
        ("X often cause Y", "NOUN ADV VERB NOUN", "causes", 1),
        ("X such as Y", "NOUN ADJ ADP NOUN", "hyponym", 1),
    ]
    instances = {row[:2]: row[2:] for row in project.sql("select x, y, relation, round from relation_instances").rows()}
    assert instances["wind", "wave"] == ("causes", 2) and instances["flood", "rain"] == ("causes ^-1", 1)
    assert instances["saw", "tool"] == ("hypernym", 1) and instances["tool", "saw"] == ("hyponym", 1)
    summed = project.sql("select sum(score) from relation_patterns where relation = 'causes'").item()
    assert project.sql("select weight from relation_instances where x = 'rain'").item() == pytest.approx(summed)
    assert "causes" not in project.bootstrap(own=True)["relation"]


def test_without_seeds_all_five_relations_are_bootstrapped(instruments):
    assert set(instruments.sql("select relation from relation_instances")["relation"]) == set(RELATIONS)


def test_entities_are_tagged_on_request_and_stand_for_their_words(project, write):
    text = write("a.txt", "Good pianos and organs are sold in France. Old flutes and horns are sold in Germany.")
    project.ingest(text)
    assert project.sql("select count(entity) from tokens").item() == 0
    seeds = [("piano", "organ", "sibling"), ("flute", "horn", "sibling")]
    project.bootstrap(seeds)
    assert "X and Y are sold in NAME ." in project.sql("select pattern from relation_patterns")["pattern"]
    project.ingest(text, ner=True)
    project.bootstrap()
    assert project.sql("select word, entity from tokens where entity is not null order by 1").rows() == [
        ("France", "GPE"),
        ("Germany", "GPE"),
    ]
    assert "X and Y are sold in GPE ." in project.sql("select pattern from relation_patterns")["pattern"]
