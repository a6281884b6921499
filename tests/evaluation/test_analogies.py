import json

import pytest

from relsim import RelsimError
from relsim.evaluation.analogy_files import read_analogies


def test_analogies_count_unanswered_questions_as_wrong(research, write):
    questions = [
        {"stem": ["cat", "animal"], "choice": [["saw", "handle"], ["saws", "tool"], ["tool", "saw"]], "answer": 1},
        {"stem": ["cat", "tail"], "choice": [["dog", "animal"], ["dog", "tail"]], "answer": 0},
        {"stem": ["cat", "pig"], "choice": [["cow", "tail"], ["cow", "hen"]], "answer": 1},  # Only neighbours show it.
        {"stem": ["yeti", "nessie"], "choice": [["a1", "b1"], ["c1", "d1"]], "answer": 0},
    ]
    path = write("a.jsonl", "\n".join(map(json.dumps, questions)))
    assert research.evaluate_analogies(path, method="thesis").row(0) == (1 / 4, 2 / 4, 4, 2, 1 / 2)
    assert research.evaluate_analogies(path).row(0) == pytest.approx((2 / 4, 3 / 4, 4, 3, 2 / 3))


def test_both_analogy_formats_give_the_same_questions(write):
    sat = "# A comment\n\nA source 1\ncat animal n:n\nsaw handle n:n\nsaw tool v:n\nB\n\n\nSource\na b\nc d\ne f\na\n"
    lines = (
        '{"stem": ["cat", "animal"], "answer": 1, "choice": [["saw", "handle"], ["saw", "tool"]]}\n\n'
        '{"stem": ["a", "b"], "answer": 0, "choice": [["c", "d"], ["e", "f"]]}'
    )
    questions = read_analogies(write("sat.txt", sat))
    assert questions.row(2) == (0, 1, True, "saw", "tool", "VERB", "NOUN")
    assert questions.drop("x_pos", "y_pos").equals(read_analogies(write("a.jsonl", lines)).drop("x_pos", "y_pos"))


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ('{"stem": ["a", "b"], "answer": 2, "choice": [["c", "d"], ["e", "f"]]}', 1),
        ('{"stem": ["a", "b"], "answer": 0, "choice": [["c", "d"]]}\n{"stem": ', 2),
        ("Source\na b n:n\nc d n:n\ne f n:n\nz\n", 5),
        ("Source\na b n:n\nc\ne f n:n\na\n", 3),
        ("stray\n", 1),
    ],
)
def test_a_bad_question_names_its_line(write, text, line):
    with pytest.raises(RelsimError, match=rf"a\.txt:{line} "):
        read_analogies(write("a.txt", text))
