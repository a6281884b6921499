import polars as pl
import pytest

from relsim.readers.conll import read_parsed
from tests.support.parses import conllu

GOOD = conllu("Cats/NOUN/2/nsubj purr/VERB/0/root")


def parse(text):
    rows = [(1, number, line) for number, line in enumerate(text.splitlines(True), 1) if line.strip()]
    return read_parsed(pl.DataFrame(rows, ["source_id", "line", "text"], orient="row"), "conll")


def test_ranges_empty_nodes_and_missing_lemmas():
    parsed, problems = parse(
        "# sent_id = 1\n"
        "1-2\tdon't\t_\t_\t_\t_\t_\t_\t_\t_\n"
        "1\tdo\tdo\tAUX\tVBP\t_\t3\taux\t_\t_\n"
        "2\tn't\t_\tPART\tRB\t_\t3\tadvmod\t_\t_\n"
        "2.1\tyou\tyou\tPRON\tPRP\t_\t_\t_\t3:nsubj\t_\n"
        "3\tgo\tgo\tVERB\tVB\t_\t0\troot\t_\tSpaceAfter=No\n"
        "4\t!\t!\tPUNCT\t.\t_\t3\tpunct\t_\t_\n"
    )
    assert problems == []
    assert parsed.sentences.select("line", "text").rows() == [(3, "don't go!")]
    assert parsed.forms["lemma"].to_list() == ["do", "n't", "go", "!"]
    assert parsed.tokens.select("position", "head").rows() == [(1, 3), (2, 3), (3, 0), (4, 3)]
    assert parsed.schemes.rows() == [(1, "ud")]


def test_the_text_comment_is_the_sentence():
    assert parse("# text = Cats  purr…\n" + GOOD)[0].sentences["text"].to_list() == ["Cats purr…"]


@pytest.mark.parametrize(
    ("broken", "line", "fault"),
    [
        (conllu("a/X/2/dep b/X/1/dep c/X/0/root"), 4, "cycle"),
        (conllu("a/X/0/root b/X/2/dep"), 5, "cycle"),
        (conllu("a/X/0/root b/X/3/dep"), 5, "head"),
        (conllu("a/X/0/root b/X/_/dep"), 5, "head"),
        (conllu("a/X/0/root b/X/1/dep").replace("2\tb", "7\tb"), 5, "token 2 is numbered 7"),
        ("1 a a X _ _ 0 root _ _\n\n", 4, "too few"),
    ],
)
def test_a_broken_sentence_is_reported_and_the_rest_loads(broken, line, fault):
    parsed, problems = parse(GOOD + broken + GOOD.replace("purr", "hiss"))
    assert parsed.sentences["text"].to_list() == ["Cats purr", "Cats hiss"]
    assert parsed.tokens["sentence"].to_list() == [0, 0, 1, 1]
    assert [problem.line for problem in problems] == [line] and fault in problems[0].fault


@pytest.mark.parametrize("text", ["# only a comment\n", "no columns at all\n"])
def test_a_file_with_no_sound_sentence_gives_none(text):
    assert parse(text)[0].sentences.is_empty()
