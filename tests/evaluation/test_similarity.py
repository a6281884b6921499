import random

import numpy as np
import polars as pl
import pytest
from scipy.stats import spearmanr

from relsim import RelsimError
from relsim.evaluation.gold_files import read_levels, read_scored_pairs
from relsim.evaluation.ranking import compare, sample_judgements
from tests.support.almanac import FIELDS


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
