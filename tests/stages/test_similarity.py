import json
import random
from itertools import product
from math import log

import numpy as np
import polars as pl
import pytest
from gensim.models import KeyedVectors
from scipy.stats import spearmanr

from relsim import Project, RelsimError
from relsim.stages.bootstrap import score_patterns
from relsim.stages.fusion_weights import RELATIONS, WEIGHTS_FILE
from relsim.stages.parts import Parts
from relsim.stages.ranking import compare, sample_judgements
from relsim.text.gold_files import read_levels, read_scored_pairs
from tests.almanac import FIELDS
from tests.conftest import ROOT
from tests.parses import ANIMALS, acts, conllu, farm


@pytest.fixture(scope="module")
def instruments(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("instruments") / "instruments.duckdb")
    project.run(ROOT / "examples" / "instruments")
    project.bootstrap()
    project.build("window_similarity")
    return project


def parts(project, pairs, *names):
    ids = dict(project.sql("select term, term_id from terms where pos = 'NOUN'").rows())
    with project._open() as warehouse:
        return Parts(warehouse, *np.array([[ids[word] for word in pair] for pair in pairs]).T).frame(names)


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


def test_ds_and_equation_1_equal_a_plain_computation_over_the_views(instruments):
    ds = {
        row[:2]: row[2]
        for row in instruments.sql(
            "select term, neighbour, ds from window_similarity where pos = 'NOUN' and neighbour_pos = 'NOUN'"
        ).rows()
    }
    has_contexts = set(
        instruments.sql("select term from terms join window_norms using (term_id) where pos = 'NOUN'")["term"]
    )
    ds |= {(word, word): 1 for word in has_contexts}
    instances = instruments.sql("select * from relation_instances order by weight desc, n desc, y")
    pairs = list(product(["violin", "trumpet", "flute"], ["guitar", "horn", "drum"]))
    found = parts(instruments, pairs, "ds", "rs_sibling", "rs_hypernym")
    assert found["ds"].to_list() == pytest.approx([ds.get(pair, 0) for pair in pairs], abs=1e-6)
    for relation in ("sibling", "hypernym"):
        words = [[instances.filter(x=word, relation=relation)["y"][:10] for word in pair] for pair in pairs]
        expected = [np.mean([ds[uv] for uv in product(*both) if uv in ds] or [0]) for both in words]
        assert found[f"rs_{relation}"].to_list() == pytest.approx(expected, abs=1e-6) and any(expected)


def test_lin98_and_jcs_are_1_for_a_word_with_itself_and_symmetric(instruments):
    found = parts(instruments, [("violin", "violin"), ("violin", "cello"), ("cello", "violin")], "lin98", "jcs")
    assert found.row(0) == pytest.approx((1, 1)) and found.row(1) == pytest.approx(found.row(2))
    assert all(0 < value < 1 for value in found.row(1))


@pytest.mark.parametrize("measure", ["default", "fuse"])
def test_the_parts_add_up_to_the_score_that_similar_ranks_by(instruments, measure, write):
    rows = instruments.similar("violin", measure=measure, parts=True, limit=8)
    assert rows.columns[4:] == list(json.loads(WEIGHTS_FILE.read_text())[measure])
    assert rows[:, 4:].sum_horizontal().to_list() == pytest.approx(rows["score"].to_list(), abs=1e-4)
    assert rows["score"].is_sorted(descending=True) and {"viola", "cello", "guitar"} & set(rows["neighbour"])
    gold = [("violins", word, str(-rank)) for rank, word in enumerate(rows["neighbour"])] + [("violin", "yeti", "5")]
    expected = spearmanr([float(row[2]) for row in gold], [*rows["score"], 0]).statistic
    assert instruments.evaluate_similarity(write("gold.tsv", gold), measure=measure).row(0) == pytest.approx(
        (expected, 9, 8)
    )


def test_verbs_and_adjectives_have_neighbours_too(instruments):
    assert len(instruments.similar("played")) > 0 and len(instruments.similar("large", pos="adjective")) > 0


@pytest.mark.parametrize("name", ["vectors.txt", "vectors.bin"])
def test_gensim_loads_the_vectors(project, write, tmp_path, name):
    project.run(
        write(
            "a.conllu",
            conllu(*farm(), acts("feed", "feed", "cat"), acts("feed", "feed", "dog")).replace(
                "\tcat\t", "\twild cat\t"
            ),
        )
    )
    project.export_vectors(tmp_path / name)
    vectors = KeyedVectors.load_word2vec_format(tmp_path / name, binary=name.endswith(".bin"))
    assert {"wild_cat", "feed", "feed#NN"} <= set(vectors.index_to_key)
    assert vectors.most_similar("wild_cat")[0][0] in ANIMALS


@pytest.mark.parametrize(
    "text",
    [
        "word1\tword2\tPOS\tSimLex999\tconc(w1)\nold\tnew\tA\t1.5\t2.7\nrun\tgo\tV\t7\t1\n",
        "old\tnew\t1.5\nrun\tgo\t7\n",
        "My set\n\nfirst;second;rated\nold;new;1,5\nrun;go;7\n",
    ],
)
def test_similarity_files(write, text):
    assert read_scored_pairs(write("a.txt", text)).select("x", "y", "gold").rows() == [
        ("old", "new", 1.5),
        ("run", "go", 7),
    ]


def test_a_score_that_is_no_number_names_its_line(write):
    with pytest.raises(RelsimError, match=r"a\.txt:2 needs"):
        read_scored_pairs(write("a.txt", "old\tnew\t1\nrun\tgo\tmuch\n"))
    with pytest.raises(RelsimError, match=r"a\.txt:1 needs"):
        read_scored_pairs(write("a.txt", "old\tnew\tn/a\nrun\tgo\t1\nsit\tlie\t2\n"))


def test_judgements_follow_cilins_levels(write):
    lines = []
    for group in "ABCD":
        a = ord(group) * 100
        lines += [
            f"{group}a01A01= 词{a} 词{a + 1}",
            f"{group}a01A02# 词{a + 2}\u3000词{a + 3}",
            f"{group}a01B01@ 词{a + 4}",
        ]
    entries = read_levels(write("cilin.txt", "\r\n".join(lines).encode("gbk")))
    judged = sample_judgements(entries.with_columns(term_id=pl.col("word").str.slice(1).cast(int)), targets=100)
    levels = {(x, y): level for x, y, level in judged.rows()}
    assert [levels[6500, y] for y in (6501, 6502, 6504)] + [levels[6502, 6503]] == [6, 4, 3, 5]
    assert all((level == 0) == (x // 100 != y // 100) for (x, y), level in levels.items())


def test_accuracy_counts_comparisons_and_a_tie_is_wrong():
    judged = pl.DataFrame({"x_id": [1, 1, 1, 2, 2], "level": [5, 3, 0, 4, 0]})
    rows = compare({"flat": np.zeros(5), "ours": np.array([3.0, 1, 2, 5, 4])}, judged)
    assert rows.select("accuracy", "judgements").rows() == [(0, 4), (3 / 4, 4)]
    assert rows["spearman"][1] == pytest.approx(spearmanr([2, 1, 0, 1, 0], [3, 1, 2, 5, 4]).statistic)


def test_every_method_ranks_a_words_own_field_first_and_none_does_on_shuffled_fields(built_almanac, project, write):
    def accuracies(words):
        groups = [
            (str(i // 12), "a", "b", str(i // 12), str(i // 6), "n", "|".join(words[i : i + 6]))
            for i in range(0, len(words), 6)
        ]
        rows = project.evaluate_ranking(write("levels.tsv", groups), min_count=1)
        assert rows.select("targets", "coverage").row(0) == (len(words), 1)
        return dict(rows.select("method", "accuracy").rows())

    project.path.write_bytes(built_almanac.path.read_bytes())
    words = [word for field in FIELDS for word in field.members]
    # Two of three judgements set a word's own field against another, and the third is a toss-up: 5/6 is perfect.
    found = accuracies(words)
    assert list(found) == ["ds", "LIN98", "JCS", "FUSE", "default", "full"] and min(found.values()) > 0.8
    assert max(accuracies(random.Random(0).sample(words, len(words))).values()) < 0.6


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


def test_chinese_from_raw_text(project, write):
    text = "我们每天都吃苹果、香蕉等水果。\n这家商店出售苹果、葡萄等水果。\n农民种植白菜、萝卜等蔬菜。"
    project.run(write("a.txt", text), model="zh_core_web_sm")
    assert "".join(sorted(project.sql("select text from sentences")["text"])) == "".join(sorted(text.split()))
    assert ("苹果", "香蕉", "cohyponym") in project.sql("select x, y, relation from relations").rows()


def test_chinese_conllu_needs_no_language_option(project, write):
    project.run(write("a.conllu", conllu("鱼/NOUN/0/root 、/PUNCT/3/punct 虾/NOUN/1/conj")))
    assert project.sql("select pattern from pair_patterns where x = '鱼'").rows() == [("X 、 Y",)]
