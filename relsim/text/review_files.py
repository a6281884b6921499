"""Review sheets: rows of `x, y, relation` with a column for the reviewer's decision."""

from pathlib import Path

import polars as pl

from relsim.errors import RelsimError
from relsim.text.pair_files import KNOWN_RELATIONS, PAIR_SCHEMA, WORD_HEADERS, likely_slip, relation_name
from relsim.text.spreadsheets import restored
from relsim.text.tables import Row, find_header

DECISIONS = ("accept", "reject", "reverse")
_WAYS_TO_SAY = {
    **dict.fromkeys(["a", "accepted", "yes", "y", "ok", "true", "1", "correct", "right", "✓", "✔", "+"], "accept"),
    **dict.fromkeys(["rejected", "no", "n", "false", "0", "wrong", "✗", "✘", "unrelated"], "reject"),
    **dict.fromkeys(["reversed", "swap", "flip"], "reverse"),
    **dict.fromkeys(["is a", "is-a", "kind of"], "hypernym"),
    "sibling": "cohyponym",
    **dict.fromkeys(["?", "-", "skip", "unsure", "maybe", "n/a"], ""),
}
_INVERSES = {"hyponym": "hypernym", "holonym": "meronym"}
_HEADERS = {**WORD_HEADERS, "relation": {"relation"}, "decision": {"decision"}, "score": {"score"}}
_SCHEMA = {"x": str, "y": str, "relation": str, "score": float, "decision": str, "line": pl.Int32}


def read_decisions(rows: list[Row], path: Path) -> pl.DataFrame | None:
    """`x, y, relation, score, decision, line` for each marked row, or None if the rows are no review sheet."""
    start, columns = find_header(rows, _HEADERS, {"x", "y", "relation", "decision"})
    if not columns:
        return None
    decided = []
    for line, cells, _ in rows[start:]:
        cell = {name: restored(cells[at]) for name, at in columns.items()}
        mark = relation_name(cell["decision"])
        decision = _WAYS_TO_SAY.get(mark, mark)
        if not decision or cells == rows[start - 1].cells:
            continue
        if len(decision) == 1 or (close := likely_slip(decision, [*DECISIONS, *KNOWN_RELATIONS], cutoff=0.8)):
            guess = f"Did you mean {close!r}?" if len(decision) > 1 else "Write accept, reject, reverse or a relation."
            raise RelsimError(f"{path}:{line} has the decision {cell['decision']!r}. {guess}")
        if decision.replace("-", " ") in ("part", "part of"):
            raise RelsimError(
                f"{path}:{line} has the decision {cell['decision']!r}, which could go either way. "
                "Write meronym if y is a part of x, or holonym if x is a part of y."
            )
        if not (cell["x"] and cell["y"] and cell["relation"]):
            raise RelsimError(f"{path}:{line} has a decision, but lacks x, y or the relation.")
        relation = relation_name(cell["relation"])
        is_same = decision == relation or (decision, relation) == ("reverse", "cohyponym")
        decided.append(
            (cell["x"], cell["y"], relation, _number(cell.get("score", "")), "accept" if is_same else decision, line)
        )
    return pl.DataFrame(decided, pl.Schema(_SCHEMA), orient="row")


def _number(text: str) -> float | None:
    try:
        return float(text.replace(",", "."))
    except ValueError:
        return None


def decided_labels(decisions: pl.DataFrame) -> pl.DataFrame:
    """The labels that the decisions amount to, as `read_pairs` gives them."""
    labels = []
    for x, y, relation, _, decision, line in decisions.iter_rows():
        if decision == "reverse" or decision in _INVERSES:
            own = [(y, x, _INVERSES.get(decision, relation)), (x, y, "unrelated")]
        else:
            name = {"accept": relation, "reject": "unrelated"}.get(decision, decision)
            own = [(x, y, name), *[(y, x, name)] * (name == "cohyponym")]
        labels += [(*label, "NOUN", "NOUN", line) for label in own]
    return pl.DataFrame(labels, PAIR_SCHEMA, orient="row")
