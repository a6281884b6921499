"""The stages that find where multiword terms may stand."""

from pathlib import Path

import polars as pl

from relsim.stages.walks import TEXT, walk_step
from relsim.warehouse.connection import Warehouse
from relsim.warehouse.steps import Walk, Walker

_WORDS = ("parse_id", "position", "head", "dep", "form_id", "word", "written", "lemma", "pos", "may_modify", "may_head")
_SPAN = {"parse_id": pl.Int64, "start": pl.Int32, "position": pl.Int32, "form_id": pl.Int32}
_PHRASES = pl.Schema(
    {**_SPAN, "first_form_id": pl.Int32, "modifiers": pl.String, "is_whole": pl.Boolean, "is_named": pl.Boolean}
)
_LISTED = pl.Schema({**_SPAN, "stop": pl.Int32, "key": pl.String, "phrase": pl.String})


def _noun_phrases(_: Warehouse) -> Walker:
    from relsim.text.phrases import noun_phrases

    return noun_phrases


def _listed_places(warehouse: Warehouse) -> Walker | None:
    terms = warehouse.frame("select term from term_list where not is_stop").to_series()
    if terms.is_empty():
        return None
    from relsim.text.phrases import listed_keys, listed_places, match_key

    forms = warehouse.query("word_stems")
    known = {stem: stem for stem in forms["stem"].unique()} | dict(forms.select("written", "stem").iter_rows())
    keys = listed_keys(terms, known).unique()
    pieces = keys.str.split(" ").explode().unique()
    stems = forms.select("form_id", key=match_key(pl.col("stem"))).filter(
        pl.col("key").str.split(" ").list.first().is_in(pieces.implode())
    )
    return lambda words: listed_places(words, keys, stems)


_CODE = (Path(__file__), TEXT / "phrases.py", TEXT / "syntax.py")
STAGES = [
    walk_step(
        "noun_phrases",
        "Each noun with each run of modifiers before it.",
        Walk("phrase_words", _WORDS, _noun_phrases, _PHRASES),
        reads=(),
        code=_CODE,
    ),
    walk_step(
        "listed_places",
        "Each place of each of the user's terms.",
        Walk("phrase_words", _WORDS, _listed_places, _LISTED),
        reads=("phrase_forms", "term_list"),
        code=_CODE,
    ),
]
