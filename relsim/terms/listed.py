"""The places where the terms of the user's list stand, by their words."""

import re
from collections.abc import Mapping

import numpy as np
import polars as pl

from relsim.corpus.language import language_of
from relsim.jit import jit
from relsim.languages import Grammar
from relsim.syntax.trees import NONE, head_rows
from relsim.terms.constants import MAX_LISTED_TOKENS
from relsim.terms.phrases import spelled
from relsim.warehouse.connection import Warehouse
from relsim.warehouse.steps import SentenceFunction

_PIECE = r"\p{Han}|[\p{L}\p{N}\p{M}--\p{Han}]+|[^\s\-‐‑]"


def match_key(text: pl.Expr) -> pl.Expr:
    """A text's runs of letters and its other signs, so that it matches however a parser cut it into tokens."""
    return text.str.replace_all("’", "'").str.extract_all(_PIECE).list.eval(pl.element() + " ").list.join("")


def listed_keys(terms: pl.Series, stems: Mapping[str, str], grammar: Grammar) -> pl.Series:
    """The key of each of a list's terms. `stems` has the singular of each noun, as it is written and in lower case."""
    words = (re.split(r"[\s\-‐‑]+", term) for term in terms)
    stemmed = [" ".join(_stem(word, stems, grammar) for word in each) for each in words]
    return pl.select(match_key(pl.lit(pl.Series(stemmed, dtype=pl.String)))).to_series()


def _stem(word: str, stems: Mapping[str, str], grammar: Grammar) -> str:
    """A small corpus may have only the singular of a word that the list has in the plural."""
    lower = word.lower()
    ways = [word, lower, *(re.sub(ending, singular, lower) for ending, singular in grammar.singulars)]
    return next((stems[way] for way in ways if way in stems), lower)


def listed_places(words: pl.DataFrame, keys: pl.Series, stems: pl.DataFrame, grammar: Grammar) -> pl.DataFrame:
    """Where the terms with these keys stand: `parse_id, start, position, stop, key, phrase, form_id`.

    `words` are rows of phrase_words, and `stems` has the `key` of each `form_id` that occurs in any of the terms.
    `position` and `form_id` are those of the span's head.
    """
    own_keys = words.select("form_id").join(stems, on="form_id", how="left", maintain_order="left")["key"]
    pieces = keys.str.strip_chars_end().str.split(" ").to_list()
    prefixes = pl.Series(list({" ".join(each[: i + 1]) + " " for each in pieces for i in range(len(each))}))
    growing = pl.DataFrame({"key": own_keys}).with_row_index("start").with_columns(stop="start")
    found = []
    for _ in range(MAX_LISTED_TOKENS):
        growing = growing.filter(pl.col("key").is_in(prefixes.implode()))
        found.append(growing.filter(pl.col("key").is_in(keys.implode()), pl.lit(own_keys[growing["stop"]]) != ""))
        growing = growing.with_columns(pl.col("stop") + 1).filter(pl.col("stop") < len(words))
        growing = growing.with_columns(pl.col("key") + own_keys[growing["stop"]]).filter(
            words["position"][growing["stop"]] > 1
        )
    spans = pl.concat(found)
    starts, stops = (spans[name].to_numpy().astype(np.int32) for name in ("start", "stop"))
    heads = _highest(head_rows(words), starts, stops)
    is_noun = words["pos"].is_in(["NOUN", "PROPN"]).to_numpy()
    # A term is spelled with its noun in the singular: the last one, unless an earlier one is its head.
    nouns = np.where(is_noun[heads] & ~(is_noun[stops] & (stops - heads == 1)), heads, stops)
    written = words["written"].clone().scatter(nouns, words["lemma"][nouns]) if len(nouns) else words["written"]
    places = spans.select(
        "key",
        parse_id=words["parse_id"][heads],
        start=words["position"][starts],
        position=words["position"][heads],
        stop=words["position"][stops],
        phrase=spelled(words, starts, stops, written, grammar),
        form_id=words["form_id"][nouns],
    )
    # The list's "drill" is not the verb.
    return places.filter(pl.Series(starts < stops) | words["pos"][heads].is_in(["NOUN", "PROPN", "X", "SYM"]))


@jit
def _highest(heads: np.ndarray, starts: np.ndarray, stops: np.ndarray) -> np.ndarray:
    """The last of each span's nodes that lie nearest the root. With it as the head, folding makes no cycle."""
    highest = np.empty(len(starts), np.int32)
    for span in range(len(starts)):
        least = len(heads)
        for node in range(starts[span], stops[span] + 1):
            depth, above = 0, heads[node]
            while above != NONE:
                depth, above = depth + 1, heads[above]
            if depth <= least:
                least, highest[span] = depth, node
    return highest


def find_listed_places(warehouse: Warehouse) -> SentenceFunction | None:
    terms = warehouse.table("term_list", is_stop=False)["term"]
    if terms.is_empty():
        return None
    forms = warehouse.query("word_stems")
    known = {stem: stem for stem in forms["stem"].unique()} | dict(forms.select("written", "stem").iter_rows())
    grammar = language_of(warehouse).grammar
    keys = listed_keys(terms, known, grammar).unique()
    pieces = keys.str.split(" ").explode().unique()
    stems = forms.select("form_id", key=match_key(pl.col("stem"))).filter(
        pl.col("key").str.split(" ").list.first().is_in(pieces.implode())
    )
    return SentenceFunction(lambda words: listed_places(words, keys, stems, grammar))
