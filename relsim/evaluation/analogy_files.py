"""Multiple-choice analogy questions, in Turney's SAT format or as JSON lines."""

import json
import string
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

import polars as pl

from relsim.errors import RelsimError
from relsim.readers.characters import tidy
from relsim.readers.files import canonical_encoding, open_text
from relsim.readers.pairs import POS_NAMES

_SCHEMA = {"question": int, "choice": int, "is_answer": bool, **dict.fromkeys(["x", "y", "x_pos", "y_pos"], str)}
STEM = -1
Pair = tuple[str, str, str | None, str | None]
Question = tuple[list[Pair], int]  # The stem and then the choices, and the index of the right choice.
Lines = list[tuple[int, str]]


def read_analogies(path: Path, encoding: str = "utf-8") -> pl.DataFrame:
    """One row for each pair: `question, choice, is_answer, x, y, x_pos, y_pos`. The stem's `choice` is STEM."""
    with open_text(path, canonical_encoding(encoding)) as file:
        lines = [(number, line.strip()) for number, line in file.lines() if not line.lstrip().startswith("#")]
    is_json = next((line for _, line in lines if line), "").startswith("{")
    rows = [
        (question, choice, choice == answer, *pair)
        for question, (pairs, answer) in enumerate((_json_questions if is_json else _sat_questions)(lines, path))
        for choice, pair in enumerate(pairs, STEM)
    ]
    if not rows:
        raise RelsimError(f"{path} holds no questions.")
    return pl.DataFrame(rows, pl.Schema(_SCHEMA), orient="row").with_columns(tidy(pl.col("x", "y")))


def _json_questions(lines: Lines, path: Path) -> Iterator[Question]:
    for number, line in lines:
        if not line:
            continue
        try:
            record = json.loads(line)
            listed = [record["stem"], *record["choice"]]
            pairs: list[Pair] = [(x.strip(), y.strip(), None, None) for x, y in listed]
            answer = range(len(pairs) - 1).index(record["answer"])
        except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
            raise RelsimError(
                f'{path}:{number} needs a question such as {{"stem": ["cat", "kitten"], "choice": '
                '[["dog", "puppy"], ["cow", "grass"]], "answer": 0}.'
            ) from None
        yield pairs, answer


def _sat_questions(lines: Lines, path: Path) -> Iterator[Question]:
    for is_block, group in groupby(lines, key=lambda line: bool(line[1])):
        if not is_block:
            continue
        _, *body, (number, letter) = block if len(block := list(group)) > 1 else block * 2
        choices = list(string.ascii_lowercase[: max(len(body) - 1, 0)])
        if len(choices) < 2 or letter.lower() not in choices:
            raise RelsimError(
                f"{path}:{number} should be the answer's letter, after a source line, a stem and the choices."
            )
        yield [_sat_pair(*line, path) for line in body], choices.index(letter.lower())


def _sat_pair(number: int, line: str, path: Path) -> Pair:
    words = line.split()
    if len(words) not in (2, 3) or (len(words) == 3 and ":" not in words[2]):
        raise RelsimError(f"{path}:{number} needs two words and their parts of speech, such as: ostrich bird n:n")
    x_pos, _, y_pos = "".join(words[2:]).lower().partition(":")
    return words[0], words[1], POS_NAMES.get(x_pos), POS_NAMES.get(y_pos)
