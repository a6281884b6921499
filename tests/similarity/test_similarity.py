import pytest
from scipy.stats import spearmanr

from relsim.papers.sun.measures import FUSE_COMPONENTS
from relsim.similarity.constants import DEFAULT_COMPONENTS
from tests.support.parses import ANIMALS, TOOLS, acts, conllu


@pytest.mark.parametrize("measure", ["default", "fuse"])
def test_the_parts_add_up_to_the_score_that_similar_ranks_by(instruments, measure, write):
    rows = instruments.similar("violin", measure=measure, parts=True, limit=8)
    assert rows.columns[4:] == list({"default": DEFAULT_COMPONENTS, "fuse": FUSE_COMPONENTS}[measure])
    assert rows[:, 4:].sum_horizontal().to_list() == pytest.approx(rows["score"].to_list(), abs=1e-4)
    assert rows["score"].is_sorted(descending=True) and {"viola", "cello", "guitar"} & set(rows["neighbour"])
    gold = [("violins", word, str(-rank)) for rank, word in enumerate(rows["neighbour"])] + [("violin", "yeti", "5")]
    expected = spearmanr([float(row[2]) for row in gold], [*rows["score"], 0]).statistic
    assert instruments.evaluate_similarity(write("gold.tsv", gold), measure=measure).row(0) == pytest.approx(
        (expected, 9, 8)
    )


def test_verbs_and_adjectives_have_neighbours_too(instruments):
    assert len(instruments.similar("played")) > 0 and len(instruments.similar("large", pos="adjective")) > 0


@pytest.mark.parametrize("measure", ["overlap", "cosine", "jaccard", "WeedsPrec", "clarke_de", "inv-cl"])
def test_words_are_similar_by_every_measure(research, measure):
    assert set(research.similar("cat", measure=measure, limit=7)["neighbour"]) == set(ANIMALS) - {"cat"}


def test_a_word_with_two_meanings_has_two_senses(project, write):
    uses = [("feed", [*ANIMALS[:4], "crane"]), ("oil", [*TOOLS[:4], "crane"])]
    sentences = [
        acts("man", verb, thing, when) for verb, things in uses for thing in things for when in ("now", "then")
    ]
    project.run(write("a.conllu", conllu(*sentences)))
    senses = project.senses("crane").group_by("sense").agg("neighbour")["neighbour"].to_list()
    assert sorted(map(sorted, senses)) == [sorted(TOOLS[:4]), sorted(ANIMALS[:4])]


def test_look_ups_take_any_case_and_inflection(built_farm):
    assert built_farm.similar("CATS").equals(built_farm.similar("cat"))
    assert set(built_farm.similar("cat", limit=7)["neighbour"]) == set(ANIMALS) - {"cat"}
    assert built_farm.similar("tails", measure="overlap")["neighbour"].to_list() == ["handle"]


def test_the_exported_thesaurus_is_what_similar_lists_by_overlap(built_farm, tmp_path):
    built_farm.export_thesaurus(tmp_path / "thesaurus.tsv")
    rows = [line.split("\t") for line in (tmp_path / "thesaurus.tsv").read_text().splitlines()]
    listed = built_farm.similar("cat", measure="overlap", limit=1000)
    assert (
        [(other, int(score)) for word, other, score in rows if word == "cat#NN"]
        == [(f"{other}#NN", score) for other, score in listed.select("neighbour", "overlap").rows()]
        != []
    )
