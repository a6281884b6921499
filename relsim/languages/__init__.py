"""All that is particular to a language, as data. To add one, add a folder that is named by its code.

It holds a language.toml, whose entries are the fields of the classes below. It may also hold seeds.tsv, and the two
files of a built-in model. schemes.toml serves all languages.
"""

import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

FOLDER = Path(__file__).parent
DEFAULT = "en"
_ANY_OTHER = "other"
Words = Sequence[str]
Rules = Sequence[Sequence[str]]  # Each is a regular expression and its replacement.


@dataclass(frozen=True)
class Grammar:
    """The function words that terms and relations go by, in lower case."""

    negations: Words = ()
    cancel_negation: Words = ()  # After a negation, as in "not only".
    doubts: Words = ()  # Like a negation, these keep a clause from stating anything.
    copulas: Words = ()  # Lemmas.
    possessives: Words = ()  # They stay inside a term: "Ohm's law".
    others: Words = ()  # "Cats and other pets" names the items before it as examples.
    preposition_openers: Words = ()  # The first of a preposition's two words. Below, the two are joined by "_".
    example_prepositions: Words = ()
    list_prepositions: Words = ()  # A path between two items of a list keeps these.
    genitive_prepositions: Words = ()  # These give the noun above them the mark "of".
    plural_endings: Words = ()
    singulars: Rules = ()  # Tried in turn on a listed term's word that the corpus lacks.
    contrasts: Sequence[Words] = ()  # The words before and between two antonyms, as in "either X or Y".
    loose_contrasts: Sequence[Words] = ()  # Between nouns, these join siblings far more often than opposites.
    conjunctions: Mapping[str, str] = field(default_factory=dict)  # Signs, and the words that they stand for.
    marks: Mapping[str, str] = field(default_factory=dict)  # The mark that a word gives to the end of a path.
    noun_lemmas: Mapping[str, str] = field(default_factory=dict)  # Where the parser's own lemma is wrong.


@dataclass(frozen=True)
class ReaderWords:
    """Words that the readers need before a file's language is known. Those of all languages apply together."""

    page_words: Words = ()  # As in "page 3 of 9".
    page_count_words: Words = ()
    caption_words: Words = ()  # Before a number, at the start of a caption.
    labels: Words = ()  # Before a colon, these name no term: "Note: ...".
    clause_words: Words = ()  # What stands before a colon is no term if it has one of these.
    articles: Words = ()
    dangling: Words = ()  # A line that ends in one of these goes on.
    after_open_hyphen: Words = ()  # As in "pre- and post-war".
    auxiliaries: Words = ()  # Lemmas that Penn Treebank tags call verbs.
    short_words: Words = ()  # Of three letters or fewer, which the parser's word list cannot vouch for.


@dataclass(frozen=True)
class Language:
    code: str
    grammar: Grammar
    readers: ReaderWords
    spacy_model: str | None = None
    script: str | None = None  # A Unicode script that gives the language away in a file that is parsed already.
    adds_to_grammar_of: str | None = None  # A language whose function words apply too. Without it, no other's do.
    general_words: Words = ()  # Too general to be part of a term.
    vague_nouns: Words = ()  # Too vague to stand in a relation.
    plurals: Rules = ()  # The first that matches a noun gives its regular plural.


def files_named(name: str, code: str | None = None) -> list[Path]:
    return sorted(file for file in FOLDER.glob(f"*/{name}") if code in (None, file.parent.name))


@cache
def language(code: str | None) -> Language:
    """None is the default."""
    entries = _entries(code := code or DEFAULT)
    grammar = entries.pop("grammar", {})
    if base := entries.get("adds_to_grammar_of"):
        for name, words in _entries(base)["grammar"].items():
            own = grammar.get(name, type(words)())
            grammar[name] = words | own if isinstance(words, dict) else words + own
    return Language(code, Grammar(**grammar), ReaderWords(**entries.pop("readers", {})), **entries)


def _entries(code: str) -> dict[str, Any]:
    file = next(iter(files_named("language.toml", code) or files_named("language.toml", _ANY_OTHER)))
    return tomllib.loads(file.read_bytes().decode())


@cache
def languages() -> list[Language]:
    return [language(file.parent.name) for file in files_named("language.toml")]


@cache
def reader_words() -> ReaderWords:
    own = [vars(each.readers) for each in languages()]
    return ReaderWords(**{name: [word for each in own for word in each[name]] for name in own[0]})


@cache
def schemes() -> dict[str, dict[str, str]]:
    """The `names` and the `roles` of dependency labels."""
    return tomllib.loads((FOLDER / "schemes.toml").read_bytes().decode())
