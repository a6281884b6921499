"""The Python steps that find terms."""

import polars as pl

from relsim.warehouse.steps import SentenceMap, Step, sentence_map_step

_WORDS = ("parse_id", "position", "head", "dep", "form_id", "word", "written", "lemma", "pos", "may_modify", "may_head")
_SPAN = {"parse_id": pl.Int64, "start": pl.Int32, "position": pl.Int32, "form_id": pl.Int32}
_PHRASES = pl.Schema(
    {**_SPAN, "first_form_id": pl.Int32, "modifiers": pl.String, "is_whole": pl.Boolean, "is_named": pl.Boolean}
)
_LISTED = pl.Schema({**_SPAN, "stop": pl.Int32, "key": pl.String, "phrase": pl.String})
# What the later subjects' sentence maps read of the view nodes.
NODES = ("parse_id", "ordinal", "start", "position", "head", "dep", "word", "pos", "term_id")

STEPS = [
    Step(
        "label_names",
        "table",
        "The one name that relsim uses for a dependency label that the schemes name differently. Key: dep.",
        reads=(),
        function="relsim.terms.lookup_tables:label_names",
    ),
    sentence_map_step(
        "noun_phrases",
        "Each noun with each run of modifiers before it.",
        "relsim.terms.phrases:find_noun_phrases",
        SentenceMap("phrase_words", _WORDS, _PHRASES),
    ),
    sentence_map_step(
        "listed_places",
        "Each place of each of the user's terms.",
        "relsim.terms.listed:find_listed_places",
        SentenceMap("phrase_words", _WORDS, _LISTED),
        reads=("phrase_forms", "term_list"),
    ),
]
