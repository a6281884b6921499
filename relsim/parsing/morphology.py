"""Coarse parts of speech and lemmas, worked out once for each kind of token.

spaCy's attribute ruler and rule lemmatiser look at a word, its tag, its label and now and then a
neighbour, so their answers can be remembered.
"""

import re
from typing import Any

import numpy as np
import polars as pl
from spacy.language import Language
from spacy.tokens import Doc

from relsim.parsing.encoder import Unfit
from relsim.readers.parsed import distinct

_CONDITIONS = ("LOWER", "TAG", "DEP", "IS_SPACE")
_RESULTS = {"POS", "MORPH", "LEMMA", "TAG", "DEP"}
_CONTEXT_FREE_LEMMATIZERS = {"Lemmatizer", "EnglishLemmatizer"}


def _meets(value: object, condition: Any) -> bool:
    if not isinstance(condition, dict):
        return bool(value == condition)
    if "REGEX" in condition:
        return re.search(condition["REGEX"], str(value)) is not None
    return value in condition["IN"] if "IN" in condition else value not in condition["NOT_IN"]


class Morphology:
    def __init__(self, nlp: Language) -> None:
        self._vocab = nlp.vocab
        pipes: dict[str, Any] = dict(nlp.pipeline)
        self._lemmatizer: Any = pipes.get("lemmatizer")
        if self._lemmatizer is not None and (
            type(self._lemmatizer).__name__ not in _CONTEXT_FREE_LEMMATIZERS
            or self._lemmatizer.mode not in ("rule", "lookup")
            or self._lemmatizer.overwrite
        ):
            raise Unfit("the lemmatiser may read a word's context")
        if self._lemmatizer is not None and self._lemmatizer.lookups.has_table("lemma_index"):
            # The lemmatiser only asks whether a word is in these lists, and a set answers at once.
            index = self._lemmatizer.lookups.get_table("lemma_index")
            for pos in list(index):
                index[pos] = frozenset(index[pos])
        self._rules = [
            (pattern, rule["index"] % len(pattern), rule["attrs"])
            for rule in pipes["attribute_ruler"].patterns
            for pattern in rule["patterns"]
        ]
        self._named_words: set[str] = set()
        self._named_regexes: list[re.Pattern[str]] = []
        for pattern, _, results in self._rules:
            if not set(results) <= _RESULTS:
                raise Unfit("an attribute rule sets more than tags and lemmas")
            for token in pattern:
                self._learn_conditions(token)
        self._long_rules = [i for i, (pattern, _, _) in enumerate(self._rules) if len(pattern) > 1]
        if len(self._long_rules) > 64:
            raise Unfit("too many attribute rules span several tokens")
        self._met: dict[tuple[str, str, str], list[tuple[bool, ...]]] = {}
        self._lemmas: dict[tuple[str, str, str], str] = {}

    def _learn_conditions(self, token: dict[str, Any]) -> None:
        for attribute, condition in token.items():
            operators = list(condition) if isinstance(condition, dict) else ["IN"]
            if attribute not in _CONDITIONS or operators not in (["IN"], ["NOT_IN"], ["REGEX"]):
                raise Unfit(f"an attribute rule tests {attribute}: {condition}")
        condition = token.get("LOWER", {})
        if isinstance(condition, str):
            self._named_words.add(condition)
        elif "REGEX" in condition:
            self._named_regexes.append(re.compile(condition["REGEX"]))
        else:
            self._named_words.update(*condition.values())

    def annotate(self, tokens: pl.DataFrame) -> pl.DataFrame:
        """Add `pos` and `lemma` to tokens that have `paragraph`, `word`, `tag` and `dep`."""
        words = tokens["word"].unique()
        named = {word: lower for word in words if self._is_named(lower := word.lower())}
        tokens = tokens.with_columns(lower=pl.col("word").replace_strict(named, default="", return_dtype=pl.String))
        kinds, kind_of = distinct(tokens.select("lower", "tag", "dep"))
        met = [self._conditions_met(kind) for kind in kinds.iter_rows()]
        fired = self._long_rules_fired(met, kind_of, tokens["paragraph"].to_numpy())
        cases, case_of = distinct(pl.DataFrame({"kind": kind_of, "fired": fired}))
        rows = [self._apply_rules(kinds.row(kind), met[kind], rules) for kind, rules in cases.iter_rows()]
        schema = dict.fromkeys(["tag", "dep", "pos", "morph", "lemma"], pl.String)
        tokens = tokens.with_columns(pl.DataFrame(rows, schema, orient="row")[case_of])
        if self._lemmatizer is not None:
            forms, form_of = distinct(tokens.select("word", "pos", "morph"))
            tokens = tokens.with_columns(pl.col("lemma").fill_null(self._lemmatise(forms)[form_of]))
        return tokens.drop("lower", "morph")

    def _is_named(self, lower: str) -> bool:
        return lower in self._named_words or any(regex.search(lower) for regex in self._named_regexes)

    def _conditions_met(self, kind: tuple[str, str, str]) -> list[tuple[bool, ...]]:
        """For each rule, and each token of its pattern, whether this kind of token would match there."""
        if kind not in self._met:
            # Cleaned text has no whitespace tokens.
            values = dict(zip(_CONDITIONS, (*kind, False), strict=True))
            self._met[kind] = [
                tuple(all(_meets(values[name], test) for name, test in token.items()) for token in pattern)
                for pattern, _, _ in self._rules
            ]
        return self._met[kind]

    def _long_rules_fired(
        self, met: list[list[tuple[bool, ...]]], kind_of: np.ndarray, paragraphs: np.ndarray
    ) -> np.ndarray:
        """For each token, one bit for each rule of several tokens that changes it."""
        fired = np.zeros(len(kind_of), np.uint64)
        for bit, rule in enumerate(self._long_rules):
            pattern, changed, _ = self._rules[rule]
            matches = np.array([kind[rule] for kind in met])
            starts = np.flatnonzero(matches[kind_of[: max(0, len(kind_of) - len(pattern) + 1)], 0])
            for step in range(1, len(pattern)):
                goes_on = matches[kind_of[starts + step], step]
                starts = starts[goes_on & (paragraphs[starts + step] == paragraphs[starts])]
            fired[starts + changed] |= np.uint64(1 << bit)
        return fired

    def _apply_rules(self, kind: tuple[str, ...], met: list[tuple[bool, ...]], fired: int) -> tuple[Any, ...]:
        long_rules = {rule for bit, rule in enumerate(self._long_rules) if fired >> bit & 1}
        result = {"TAG": kind[1], "DEP": kind[2], "POS": "", "MORPH": "", "LEMMA": None}
        for rule, matches in enumerate(met):
            if matches == (True,) or rule in long_rules:
                result.update(self._rules[rule][2])
        return tuple(result.values())

    def _lemmatise(self, forms: pl.DataFrame) -> pl.Series:
        rows = forms.rows()
        if new := [form for form in rows if form not in self._lemmas]:
            words, pos, morphs = map(list, zip(*new, strict=True))
            doc = self._lemmatizer(Doc(self._vocab, words=words, pos=pos, morphs=morphs))
            self._lemmas.update(zip(new, (token.lemma_ for token in doc), strict=True))
        return pl.Series([self._lemmas[form] for form in rows], dtype=pl.String)
