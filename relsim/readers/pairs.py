"""Files of pairs: `x, y[, relation]` with or without a header, or BLESS's four columns."""

import os
import re
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from pathlib import Path

import polars as pl

from relsim.arguments import Pairs
from relsim.errors import RelsimError
from relsim.progress import Progress, note_some
from relsim.readers.delimited import Row
from relsim.readers.tables import Header, Table, read_tables, without_title
from relsim.relation_types import NAMES, STORED_AS, relation_name
from relsim.spreadsheets import restored

RELATION_HEADERS = (
    "relation",
    "relations",
    "relationtype",
    "relationship",
    "rel",
    "label",
    "class",
    "type",
    "kind",
    "category",
)
WORD_HEADERS = {
    "x": ("x", "word1", "worda", "terma", "term1", "w1", "concept", "left", "term", "source"),
    "y": ("y", "word2", "wordb", "termb", "term2", "w2", "relatum", "right", "neighbour", "target"),
}
PAIR_HEADER = Header({**WORD_HEADERS, "relation": RELATION_HEADERS}, ("x", "y"))
_BLESS_WORD = re.compile(r"(.+)-([nvj])", re.IGNORECASE)
# How gold standards name a part of speech.
POS_NAMES = {
    **dict.fromkeys(["n", "noun"], "NOUN"),
    **dict.fromkeys(["v", "verb"], "VERB"),
    **dict.fromkeys(["a", "j", "adj", "adjective"], "ADJ"),
    **dict.fromkeys(["r", "adv", "adverb"], "ADV"),
}
PAIR_SCHEMA = {**dict.fromkeys(["x", "y", "relation", "x_pos", "y_pos"], pl.String), "line": pl.Int32}


def likely_slip(relation: str, known: Iterable[str], cutoff: float = 0.85) -> str | None:
    """The known relation of which this name looks like a misspelling."""
    known = list(known)
    return None if relation in known else next(iter(get_close_matches(relation, known, n=1, cutoff=cutoff)), None)


def note_slip(relation: str, place: str, progress: Progress) -> None:
    if close := likely_slip(relation, NAMES):
        progress.note(f"{place}: {relation!r} becomes a class of your own. Did you mean {close!r}?")


def read_pairs(path: Path, encoding: str = "utf-8", *, labelled: bool) -> pl.DataFrame:
    """Every pair of the file in order: `x, y, relation, x_pos, y_pos, line`."""
    return pairs_of_tables(read_tables(path, encoding, PAIR_HEADER), labelled=labelled)


def pairs_of_tables(tables: list[Table], *, labelled: bool) -> pl.DataFrame:
    return pl.concat(_checked_pairs(*_layout(rows, name), name, labelled) for name, rows in tables)


def given_pairs(pairs: pl.DataFrame | Sequence[Sequence[str]], *, labelled: bool) -> pl.DataFrame:
    """As `read_pairs`, from a frame of `x, y[, relation]` or from such tuples."""
    if isinstance(pairs, pl.DataFrame):
        if not {"x", "y"} <= set(pairs.columns):
            raise RelsimError(f"A frame of pairs needs the columns x and y, not {', '.join(pairs.columns)}.")
        pairs = pairs.select(name for name in ("x", "y", "relation") if name in pairs.columns).rows()
    if any(isinstance(pair, str) for pair in pairs):
        raise RelsimError('Give pairs as a list of tuples, such as [("cat", "animal")].')
    rows = [Row(line, [cell or "" for cell in pair]) for line, pair in enumerate(pairs, 1)]
    return _checked_pairs(rows, (0, 1, 2), "pairs", labelled)


def in_stored_order(pairs: pl.DataFrame) -> pl.DataFrame:
    """A hyponym becomes the hypernym of the other order, and so on."""
    is_turned = pl.col("relation").is_in(list(STORED_AS))
    others = {"x": "y", "y": "x", "x_pos": "y_pos", "y_pos": "x_pos"}
    turned = {own: pl.when(is_turned).then(other).otherwise(own) for own, other in others.items()}
    return pairs.with_columns(**turned, relation=pl.col("relation").replace(STORED_AS))


def _checked_pairs(rows: list[Row], columns: tuple[int, int, int | None], path: str, labelled: bool) -> pl.DataFrame:
    if not rows:
        raise RelsimError(f"{path} holds no pairs.")
    pairs = []
    for line, cells, _ in rows:
        x, y, relation = (restored(cells[i]) if i is not None and i < len(cells) else "" for i in columns)
        if not (x and y) or (labelled and not relation):
            wanted = "two words and a relation" if labelled else "two words"
            raise RelsimError(f"{path}:{line} needs {wanted}, parted by tabs, commas or semicolons.")
        if labelled and re.fullmatch(r"[-+]?\d*[.,]\d+", relation):
            raise RelsimError(f"{path}:{line} has the score {relation} where the name of a relation belongs.")
        pairs.append((x, y, relation_name(relation) or None, None, None, line))
    frame = pl.DataFrame(pairs, PAIR_SCHEMA, orient="row")
    if all(_BLESS_WORD.fullmatch(word) for pair in pairs for word in pair[:2]):
        pos = pl.col("x", "y").str.tail(1).str.to_lowercase().replace_strict(POS_NAMES).name.suffix("_pos")
        frame = frame.with_columns(pl.col("x", "y").str.head(-2), pos)
    return frame


def _layout(rows: list[Row], path: str) -> tuple[list[Row], tuple[int, int, int | None]]:
    """The rows of data, and the columns of x, y and the relation."""
    start, columns = PAIR_HEADER.find(rows)
    if columns:
        header = rows[start - 1].cells
        others = [i for i in range(len(header)) if i not in columns.values()]
        relation = columns.get("relation", others[0] if len(others) == 1 else None)
        return [row for row in rows[start:] if row.cells != header], (columns["x"], columns["y"], relation)
    rows = without_title(rows)
    # A header with other names for x and y. "Kind" and the like are words too, so they count only as the third.
    first = [cell.lower() for cell in rows[0].cells] if rows else []
    if len(first) == 3 and first[2] not in NAMES and (first[0] == "relation" or first[2] in RELATION_HEADERS):
        place = 2 if first[2] in RELATION_HEADERS else 0
        if all(row.cells[place].lower() != first[place] for row in rows[1:]):
            return rows[1:], (0, 1, 2) if place else (1, 2, 0)
    widest = max(rows, key=lambda row: sum(map(bool, row.cells)), default=Row(0, []))
    width = sum(map(bool, widest.cells))
    if width == 4 and all(_BLESS_WORD.fullmatch(cell) for cell in widest.cells[:4:3]):
        return rows, (0, 3, 2)
    # Further columns of whole numbers, such as ids, cannot be the rest of a term or a relation.
    if width > 3 and not all(cell.isdigit() for cell in widest.cells[3:] if cell):
        raise RelsimError(
            f"{path}:{widest.line} has {width} columns. Add a header row that names x, y and relation, "
            "and part the columns with tabs if a term has spaces."
        )
    if width == 3 and all(
        relation_name(row.cells[1]) in NAMES and relation_name(row.cells[2]) not in NAMES for row in rows
    ):
        return rows, (0, 2, 1)  # As it is spoken: violin, is-a, instrument.
    return rows, (0, 1, 2)


def consistent_labels(pairs: pl.DataFrame, path: str, progress: Progress, key: Sequence[str] = ()) -> pl.DataFrame:
    """Each pair once. One that the file labels in two ways is reported and left out. `key` says what a pair is."""
    key = list(key or ["x", "y", "x_pos", "y_pos"])
    pairs = pairs.with_columns(agreed=pl.col("relation").n_unique().over(key) == 1)
    named = pairs.with_columns(pair=pl.format("({}, {})", "x", "y"))
    places = pl.format("{} on line {}", "relation", "line").str.join(" and ")
    conflicts = named.filter(~pl.col("agreed")).group_by(key, maintain_order=True).agg(pl.first("pair"), where=places)
    note_some(
        progress,
        (
            f"{path}: {pair} is {where}, so it is left out."
            for pair, where in conflicts.select("pair", "where").iter_rows()
        ),
        f"{path}: {len(conflicts):,} pairs with conflicting labels are left out in all.",
    )
    return pairs.filter("agreed").unique(key, keep="first", maintain_order=True).drop("agreed")


def as_pairs(pairs: Pairs, encoding: str, *, labelled: bool) -> pl.DataFrame:
    if isinstance(pairs, str | os.PathLike):
        return read_pairs(Path(pairs), encoding, labelled=labelled)
    return given_pairs(pairs, labelled=labelled)


def stored_pairs(pairs: Pairs, encoding: str, *, labelled: bool) -> pl.DataFrame:
    return in_stored_order(as_pairs(pairs, encoding, labelled=labelled))


def name_of(pairs: Pairs | None) -> str:
    """What a message calls the pairs."""
    return str(pairs) if isinstance(pairs, str | os.PathLike) else "pairs"


def split_files(folder: Path) -> list[tuple[Pairs, Pairs]]:
    """The train.tsv and test.tsv of each folder inside this one."""
    splits: list[tuple[Pairs, Pairs]] = [
        (train, train.with_name("test.tsv")) for train in sorted(folder.glob("*/train.tsv"))
    ]
    if not splits:
        raise RelsimError(f"No folder inside {folder} holds a train.tsv.")
    return splits


def consistent_pairs(pairs: Pairs, encoding: str, progress: Progress) -> pl.DataFrame:
    return consistent_labels(stored_pairs(pairs, encoding, labelled=True), name_of(pairs), progress)
