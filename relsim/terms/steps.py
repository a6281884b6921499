"""The Python steps that find terms."""

import polars as pl

from relsim.warehouse.steps import SentenceMap, Step, lookup_step, sentence_map_step

_WORDS = ("parse_id", "position", "head", "dep", "form_id", "word", "written", "lemma", "pos", "may_modify", "may_head")
_SPAN = {"parse_id": pl.Int64, "start": pl.Int32, "position": pl.Int32, "form_id": pl.Int32}
_PHRASES = pl.Schema(
    {**_SPAN, "first_form_id": pl.Int32, "modifiers": pl.String, "is_whole": pl.Boolean, "is_named": pl.Boolean}
)
_LISTED = pl.Schema({**_SPAN, "stop": pl.Int32, "key": pl.String, "phrase": pl.String})
# What the later subjects' sentence maps read of the view nodes.
NODES = ("parse_id", "ordinal", "start", "position", "head", "dep", "word", "pos", "term_id")

STEPS = [
    lookup_step("relsim.terms.lookup_tables:term_constants", "The numbers of relsim/terms/constants.py. Key: none."),
    lookup_step(
        "relsim.terms.lookup_tables:label_names",
        "The one name that relsim uses for a dependency label that the schemes name differently. Key: dep.",
    ),
    lookup_step(
        "relsim.terms.lookup_tables:general_words",
        "Words that are too general to be part of a term, and nouns that are too vague to stand in a relation. "
        "Key: word, is_vague.",
        "settings",
    ),
    lookup_step(
        "relsim.terms.lookup_tables:lemma_fixes", "Nouns that the parser gives a wrong lemma. Key: noun.", "settings"
    ),
    lookup_step(
        "relsim.terms.lookup_tables:plural_endings", "How the language's plurals end. Key: ending.", "settings"
    ),
    Step(
        "regular_plurals",
        "ephemeral",
        "The plural of each noun by the language's rules, since a small corpus may have only its singular.",
        reads=("settings", "terms"),
        function="relsim.terms.lookup_tables:regular_plurals",
    ),
    sentence_map_step(
        "noun_phrases",
        "Each noun with each run of modifiers before it.",
        "relsim.terms.phrases:find_noun_phrases",
        SentenceMap("phrase_words", _WORDS, _PHRASES),
        reads=("settings",),
    ),
    sentence_map_step(
        "listed_places",
        "Each place of each of the user's terms.",
        "relsim.terms.listed:find_listed_places",
        SentenceMap("phrase_words", _WORDS, _LISTED),
        reads=("phrase_forms", "settings", "term_list"),
    ),
]
