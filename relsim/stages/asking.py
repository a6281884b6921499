"""Working out any pairs on the side, whether the database holds them or not. Nothing here changes it."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING
from unicodedata import normalize

import polars as pl

from relsim.errors import RelsimError, unknown
from relsim.warehouse.build import aside
from relsim.warehouse.connection import Warehouse

if TYPE_CHECKING:
    from relsim.learn.matrix import PairMatrix

# What must be built before pairs can be asked about.
NEEDS = ("spellings", "nodes", "discovered_pairs", "added_pairs", "learned_patterns")
PATH_NEEDS = ("common_nouns", "folded_tokens", "form_terms", "nodes", "parses", "path_counts")
_PARTS_OF_SPEECH = {"noun": "NOUN", "name": "PROPN", "verb": "VERB", "adjective": "ADJ", "adverb": "ADV"}


def resolve_words(warehouse: Warehouse, words: pl.DataFrame) -> pl.DataFrame:
    """Add `term_id` to rows of `word, pos`. It is null where the corpus lacks the word."""
    with aside(warehouse, "named_terms", named_words=words.unique()):
        found = warehouse.table("named_terms")
    return words.join(found, on=["word", "pos"], how="left", nulls_equal=True, maintain_order="left")


def resolve_pairs(warehouse: Warehouse, pairs: pl.DataFrame) -> pl.DataFrame:
    """Add `x_id` and `y_id` to rows of `x, y, x_pos, y_pos`."""
    words = pl.concat([pairs.select(word=side, pos=f"{side}_pos") for side in "xy"])
    ids = resolve_words(warehouse, words)["term_id"]
    return pairs.with_columns(x_id=ids[: len(pairs)], y_id=ids[len(pairs) :])


def part_of_speech(name: str) -> str:
    """The universal tag that a user's name for a part of speech stands for."""
    if (tag := _PARTS_OF_SPEECH.get(name.lower(), name.upper())) not in _PARTS_OF_SPEECH.values():
        raise unknown("part of speech", name, _PARTS_OF_SPEECH)
    return tag


def find_term(warehouse: Warehouse, word: str, pos: str | None = None) -> tuple[int, str, str]:
    """The id, spelling and part of speech of the term that a user's word means."""
    word = " ".join(normalize("NFC", word).split())
    pos = pos and part_of_speech(pos)
    asked = pl.DataFrame([(word, pos)], dict.fromkeys(["word", "pos"], pl.String), orient="row")
    term_id = resolve_words(warehouse, asked)["term_id"].item()
    if term_id is None:
        close = warehouse.query("close_spellings", word=word)["term"]
        guess = f" Did you mean {' or '.join(map(repr, close))}?" if len(close) and not pos else ""
        raise RelsimError(f"Unknown word {word!r}: the corpus has no such {pos or 'content word'}.{guess}")
    return warehouse.rows("select term_id, term, pos from terms where term_id = $id", id=term_id)[0]


def commoner_reading(warehouse: Warehouse, term_id: int) -> str | None:
    """The part of speech in which this noun's lemma is commoner than as a noun, if there is one."""
    pos = warehouse.value(
        """select other.pos from terms as own join terms as other using (term)
        where own.term_id = $id and own.pos = 'NOUN' and other.pos <> 'PROPN' and other.n > own.n
        order by other.n desc, other.pos""",
        id=term_id,
    )
    return next((name for name, tag in _PARTS_OF_SPEECH.items() if tag == pos), None)


def _narrowed(table: str) -> str:
    return f"select * from {table} semi join asked_pairs using (a_id, b_id)"


def _asked(pairs: pl.DataFrame) -> pl.DataFrame:
    return (
        pairs.select(pl.col("x_id", "y_id").cast(pl.Int32))
        .filter(pl.col("x_id") != pl.col("y_id"))
        .unique()
        .with_columns(a_id=pl.min_horizontal("x_id", "y_id"), b_id=pl.max_horizontal("x_id", "y_id"))
    )


@contextmanager
def asking(warehouse: Warehouse, pairs: pl.DataFrame, *, afresh: bool = False) -> Iterator[None]:
    """Make `asked_pairs` these rows of `x_id, y_id`, and `learned_patterns` and its sources hold just them.

    `afresh` ignores the stored counts, and extracts every pair from `parses`.
    """
    new_pairs = "select distinct a_id, b_id from asked_pairs"
    if not afresh:
        new_pairs += " anti join discovered_pairs using (a_id, b_id) anti join added_pairs using (a_id, b_id)"
    # The stored counts play the part of the discovered ones, and the new pairs that of the added ones.
    with aside(
        warehouse,
        "added_counts",
        "subtree_counts",
        "pair_totals",
        "learned_patterns",
        asked_pairs=_asked(pairs),
        discovered_counts=_narrowed("subtree_counts") + " limit 0" * afresh,
        added_pairs=new_pairs,
    ):
        yield


@contextmanager
def asking_paths(warehouse: Warehouse, pairs: pl.DataFrame) -> Iterator[None]:
    """Make `asked_pairs` these rows of `x_id, y_id` in both orders, with their `asked_paths`.

    It can be nested for some of these pairs, or for any pairs of common nouns, and then reads no sentence again.
    """
    both = pl.concat([pairs.select("x_id", "y_id"), pairs.select(x_id="y_id", y_id="x_id")])
    walk = [] if warehouse.is_temporary("other_paths") else ["other_paths"]
    with aside(warehouse, "other_pairs", *walk, "asked_paths", asked_pairs=_asked(both)):
        yield


@contextmanager
def asking_for(warehouse: Warehouse, pairs: pl.DataFrame, *models: str, afresh: bool = False) -> Iterator[None]:
    """As `asking`, and with these models of `asked_pairs` worked out for the pairs."""
    _, steps = warehouse.graph.split_at("asked_pairs", models)
    with asking(warehouse, pairs, afresh=afresh), aside(warehouse, *steps):
        yield


def matrix_of(
    warehouse: Warehouse, rows: pl.DataFrame, cells: str, min_pairs: int = 1, columns: pl.DataFrame | None = None
) -> "PairMatrix":
    """The cells of the query `cells` for rows of `x_id, y_id`, in `columns` or in those that `min_pairs` pairs have."""
    from relsim.learn.matrix import PairMatrix

    with aside(warehouse, cells=cells, matrix_rows=rows.select("x_id", "y_id").with_row_index("row")):
        if columns is None:
            columns = warehouse.query("matrix_columns", min_pairs=min_pairs)
        with warehouse.temporary("matrix_columns", columns.with_row_index("column")):
            return PairMatrix.of(warehouse.query("matrix_cells"), rows, columns)
