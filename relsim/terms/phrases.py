"""The places where a multiword term may stand, by their syntax. sql/terms/phrases.sql decides which are terms."""

from functools import partial

import numpy as np
import polars as pl

from relsim.corpus.language import language_of
from relsim.jit import jit
from relsim.languages import Grammar
from relsim.syntax.normalise import normalised
from relsim.syntax.trees import NONE, head_rows
from relsim.terms.constants import MAX_TERM_WORDS
from relsim.warehouse.connection import Warehouse
from relsim.warehouse.steps import SentenceFunction

_HYPHENS = ["-", "‐", "‑"]
_GLUE, _NOUN, _ADJECTIVE, _OTHER = range(4)


def noun_phrases(words: pl.DataFrame, grammar: Grammar) -> pl.DataFrame:
    """Each noun with each run of modifiers before it that is a whole branch of the tree.

    `words` are rows of phrase_words. The result has `parse_id, start, position, modifiers`, the `first_form_id` and
    the `form_id` of the run and the noun, `is_whole`, and `is_named`: whether the sentence says what it is or names
    it as an example, so that one use makes it a term.
    """
    word, pos, dep = pl.col("word"), pl.col("pos"), pl.col("dep")
    is_hyphen = word.is_in(_HYPHENS)
    is_hyphened = is_hyphen.shift(-1) & word.str.contains(r"^[\p{L}\p{N}]+$")
    is_owner = (pos == "PROPN") & word.shift(-1).is_in(grammar.possessives)
    may_modify = pl.col("may_modify") & (dep.is_in(["compound", "amod", "nmod"]) | is_owner | is_hyphen.shift(1))
    kinds = words.select(
        pl.when(is_hyphen | (word.is_in(grammar.possessives) & is_owner.shift(1)))
        .then(_GLUE)
        .when(may_modify & pos.is_in(["NOUN", "PROPN"]) & ~is_owner)
        .then(_NOUN)
        .when(may_modify | is_hyphened)
        .then(_ADJECTIVE)
        .otherwise(_OTHER)
    ).to_series()
    is_head = words.select(pl.col("may_head") & ~is_hyphen.shift(-1).fill_null(False)).to_series()
    found = _runs(head_rows(words), words["position"].to_numpy(), kinds.to_numpy(), is_head.to_numpy(), MAX_TERM_WORDS)
    starts, heads, is_whole, is_compound = found[:, 0], found[:, 1], found[:, 2] > 0, found[:, 3] > 0

    syntax = normalised(words, grammar)
    is_copula = np.append(words["lemma"].is_in(grammar.copulas).to_numpy(), False)
    has_other = np.zeros(len(words) + 1, bool)
    has_other[syntax.lists[syntax.heads[words["word"].is_in(grammar.others).to_numpy()]]] = True
    has_other[NONE] = False
    is_example = syntax.roles.is_in(grammar.example_prepositions).to_numpy() | has_other[syntax.lists]
    has_predicate = np.zeros(len(words) + 1, bool)
    has_predicate[syntax.heads[((syntax.roles == "attr") & words["may_head"]).to_numpy()]] = True
    is_defined = (syntax.roles == "nsubj").to_numpy() & (is_copula & has_predicate)[syntax.heads]
    is_hyphenated = (
        is_hyphen.shift(1) & word.shift(2).str.contains(r"^\p{L}") & ~dep.is_in(["compound", "amod", "nmod"])
    )
    is_joined = (heads - starts == 2) & words.select(is_hyphenated.fill_null(False)).to_series().to_numpy()[heads]
    is_named = is_whole & (is_example[heads] | (is_defined[heads] & is_compound))
    return pl.DataFrame(
        {
            "parse_id": words["parse_id"][heads],
            "start": words["position"][starts],
            "position": words["position"][heads],
            "modifiers": spelled(words, starts, heads, words["written"], grammar, with_last=False),
            "first_form_id": words["form_id"][starts],
            "form_id": words["form_id"][heads],
            "is_whole": is_whole,
            "is_named": is_named | is_joined,
        }
    )


@jit
def _runs(
    heads: np.ndarray, positions: np.ndarray, kinds: np.ndarray, is_head: np.ndarray, max_words: int
) -> np.ndarray:
    """Rows of a start, a head, whether no longer run has that head, and whether the run is all nouns."""
    leftmost = np.arange(len(heads))
    for node, head in enumerate(heads):
        if head > node:
            leftmost[head] = min(leftmost[head], leftmost[node])
    found = np.empty((len(heads) * (max_words - 1), 4), np.int32)
    count = 0
    for head in np.flatnonzero(is_head):
        start, size, reach, is_compound, before = head, 1, head, True, count
        while positions[start] > 1 and kinds[start - 1] != _OTHER and size < max_words:
            start -= 1
            if not start - 2 <= heads[start] <= head or heads[start] == NONE or head - start > 2 * max_words:
                break
            reach = min(reach, leftmost[start], heads[start])
            if kinds[start] != _GLUE:
                size += 1
                is_compound &= kinds[start] == _NOUN
                if reach >= start and (positions[start] == 1 or kinds[start - 1] != _GLUE):
                    found[count] = (start, head, 0, int(is_compound))
                    count += 1
        if count > before:
            found[count - 1, 2] = 1
    return found[:count]


def spelled(
    words: pl.DataFrame,
    starts: np.ndarray,
    ends: np.ndarray,
    written: pl.Series,
    grammar: Grammar,
    *,
    with_last: bool = True,
) -> pl.Series:
    """The text from each start to its end, with a space wherever the script and the punctuation want one."""
    word, following = pl.col("word"), pl.col("word").shift(-1)
    is_tight = (
        word.is_in([*_HYPHENS, "/", "("])
        | following.is_in([*_HYPHENS, *grammar.possessives, "/", "+", ")", "'", "’"])
        | (word.str.contains(r"\p{Han}$") & following.str.contains(r"^\p{Han}"))
    )
    spans = pl.DataFrame({"start": starts, "end": ends}).with_row_index("span")
    tokens = spans.select("span", "end", at=pl.int_ranges("start", pl.col("end") + 1)).explode("at")
    tokens = tokens.with_columns(word=written[tokens["at"]])
    is_last = pl.col("at") == pl.col("end")
    text = pl.when(is_last).then(word if with_last else pl.lit("")).when(is_tight).then(word).otherwise(word + " ")
    return tokens.with_columns(text=text).group_by("span", maintain_order=True).agg(pl.col("text").str.join())["text"]


def find_noun_phrases(warehouse: Warehouse) -> SentenceFunction:
    return SentenceFunction(partial(noun_phrases, grammar=language_of(warehouse).grammar))
