"""Review sheets: writing one, and reading the decisions in it."""

import re
from pathlib import Path

import polars as pl

from relsim.atomic import written_whole
from relsim.corpus.names import with_short_names
from relsim.errors import RelsimError
from relsim.readers.pairs import WORD_HEADERS, likely_slip
from relsim.readers.tables import Header, Table, all_tables
from relsim.relation_types import (
    HOLONYM,
    MERONYM,
    NAMES,
    STORED,
    SYMMETRIC,
    TYPES,
    UNRELATED,
    as_stored,
    relation_name,
    wording,
)
from relsim.relations.lookup import known_relation
from relsim.spreadsheets import defused, restored, write_sheet
from relsim.warehouse.connection import Warehouse

DECISIONS = ("accept", "reject", "reverse")
_WAYS_TO_SAY = {
    **dict.fromkeys(["a", "accepted", "yes", "y", "ok", "true", "1", "correct", "right", "✓", "✔", "+"], "accept"),
    **dict.fromkeys(["rejected", "no", "n", "false", "0", "wrong", "✗", "✘", UNRELATED], "reject"),
    **dict.fromkeys(["reversed", "swap", "flip"], "reverse"),
    **dict.fromkeys(["?", "-", "skip", "unsure", "maybe", "n/a"], ""),
}
_HEADER = Header(
    {**WORD_HEADERS, **{name: (name,) for name in ("relation", "decision", "score")}},
    ("x", "y", "relation", "decision"),
)
_COLUMNS = ("x", "y", "relation", "decision", "reading", "sentence", "score", "inferred", "source", "line", "page")
_TOP = 20_000  # Bytes.
_SIGN_OF_A_REVIEW = re.compile(rb'(?im)(?:^|[,;\t"|\xbf\xfe]) *(?:decision|reading|accept|reject) *[,;\t"|\r\n]')
_SCHEMA = {"x": str, "y": str, "relation": str, "score": float, "decision": str, "line": pl.Int32}
_WIDTHS = {"x": 22, "y": 22, "relation": 12, "decision": 12, "reading": 36, "sentence": 80, "source": 30}


def is_review(table: Table) -> bool:
    """Raises if it is one that lacks a column, or its rejected pairs would be taken for labels."""
    if _HEADER.find(table.rows)[0]:
        return True
    if start := _HEADER._replace(needed=("relation", "decision")).find(table.rows)[0]:
        raise RelsimError(f"{table.name}:{table.rows[start - 1].line} has a column of decisions, but lacks x or y.")
    start, columns = _HEADER._replace(needed=("x", "y", "relation")).find(table.rows)
    for line, cells, _ in table.rows[start:] if start else ():
        for at, cell in enumerate(cells):
            if at not in columns.values() and cell.lower() in DECISIONS:
                name = table.rows[start - 1].cells[at]
                raise RelsimError(
                    f"{table.name}:{line} has {cell!r} in the column {name!r}. Call that column decision."
                )
    return False


def read_decisions(table: Table) -> pl.DataFrame:
    """`x, y, relation, score, decision, line` for each marked row of a review sheet."""
    path, rows = table
    start, columns = _HEADER.find(rows)
    decided = []
    for line, cells, _ in rows[start:]:
        cell = {name: restored(cells[at]) for name, at in columns.items()}
        mark = relation_name(cell["decision"])
        decision = _WAYS_TO_SAY.get(mark, mark)
        if not decision or cells == rows[start - 1].cells:
            continue
        close = likely_slip(decision, [*DECISIONS, *TYPES], cutoff=0.8) or likely_slip(decision, NAMES)
        if len(decision) == 1 or close:
            guess = f"Did you mean {close!r}?" if len(decision) > 1 else "Write accept, reject, reverse or a relation."
            raise RelsimError(f"{path}:{line} has the decision {cell['decision']!r}. {guess}")
        relation = relation_name(cell["relation"])
        # Beside "car has the part wheel", "part of" may just agree, or it may say that the car is the part.
        if decision == "part" or (relation == MERONYM and decision == HOLONYM and "part" in cell["decision"].lower()):
            raise RelsimError(
                f"{path}:{line} has the decision {cell['decision']!r}, which could go either way. "
                "Write has-part if y is a part of x, or holonym if x is a part of y."
            )
        if not (cell["x"] and cell["y"] and cell["relation"]):
            raise RelsimError(f"{path}:{line} has a decision, but lacks x, y or the relation.")
        if decision == relation or (decision == "reverse" and relation in SYMMETRIC):
            decision = "accept"
        row = cell["x"], cell["y"], relation
        # Another relation's name is said of the pair in the order that it is written in.
        row = as_stored(*row) if decision in DECISIONS else row
        decided.append((*row, _number(cell.get("score", "")), decision, line))
    return pl.DataFrame(decided, pl.Schema(_SCHEMA), orient="row")


def _number(text: str) -> float | None:
    try:
        return float(text.replace(",", "."))
    except ValueError:
        return None


def export_review(warehouse: Warehouse, path: Path, relation: str | None, limit: int, random: bool) -> int:
    rows = warehouse.query("review_rows", relation=known_relation(warehouse, relation), limit=limit, random=random)
    reading = pl.Series([wording(x, y, name) for x, y, name, *_ in rows.iter_rows()], dtype=pl.String)
    rows = with_short_names(warehouse, rows)
    rows = rows.with_columns(pl.col("score").round(2), decision=pl.lit(None, pl.String), reading=reading).select(
        _COLUMNS
    )
    with written_whole(path, warehouse.path) as stream:
        if path.suffix.lower() == ".xlsx":
            write_sheet(rows, stream, _WIDTHS, {"decision": [*DECISIONS, *STORED]})
        else:
            # Without the mark, Excel takes UTF-8 for the local code page.
            defused(rows).write_csv(stream, include_bom=True)
    return len(rows)


def protect_decisions(warehouse: Warehouse, path: Path) -> None:
    """Refuse to overwrite a review that is not loaded, or one to which the user has added sheets or columns."""
    if not path.is_file() or not _may_be_a_review(path):
        return
    try:
        tables = all_tables(path, "utf-8")
        marked = [read_decisions(table) for table in tables if is_review(table)]
    except RelsimError as error:
        raise RelsimError(f"{path} exists and may hold decisions, so it is kept. Name another file. {error}") from error
    stored = warehouse.table("decisions")
    if any(len(decisions.join(stored, on=["x", "y", "decision"], how="anti")) for decisions in marked):
        raise RelsimError(
            f"{path} holds decisions that are not loaded. Run `relsim labels` on it, or name another file."
        )
    if len(tables) > 1 or (tables and not marked and path.suffix.lower() == ".xlsx"):
        raise RelsimError(f"{path} holds a sheet that relsim did not write, so it is kept. Name another file.")
    if any(_has_own_column(table) for table in tables if is_review(table)):
        raise RelsimError(f"{path} has a column of your own, so it is kept. Name another file.")


def _has_own_column(table: Table) -> bool:
    start, _ = _HEADER.find(table.rows)
    own = [at for at, name in enumerate(table.rows[start - 1].cells) if name.lower() not in _COLUMNS]
    return any(row.cells[at] for row in table.rows[start:] for at in own)


def _may_be_a_review(path: Path) -> bool:
    """An earlier export may be large, so only a workbook is read, or a table that mentions decisions at its top."""
    with path.open("rb") as earlier:
        top = earlier.read(_TOP).replace(b"\0", b"")
    return (top.startswith(b"PK\x03\x04") and path.suffix.lower() == ".xlsx") or bool(_SIGN_OF_A_REVIEW.search(top))
