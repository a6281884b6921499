"""The places where a multiword term may stand, by their syntax."""

import numpy as np
import polars as pl

from relsim.jit import jit
from relsim.syntax.normalise import normalised
from relsim.syntax.trees import NONE, head_rows
from relsim.warehouse.connection import Warehouse
from relsim.warehouse.steps import SentenceFunction

MAX_WORDS = 4
_HYPHENS = ["-", "‐", "‑"]
_POSSESSIVES = ["'s", "’s"]
_GLUE, _NOUN, _ADJECTIVE, _OTHER = range(4)
_EXAMPLE_ROLES = ["such_as", "including"]


def noun_phrases(words: pl.DataFrame) -> pl.DataFrame:
    """Each noun with each run of modifiers before it that is a whole branch of the tree.

    `words` are rows of phrase_words. The result has `parse_id, start, position, modifiers`, the `first_form_id` and
    the `form_id` of the run and the noun, `is_whole`, and `is_named`: whether the sentence says what it is or names
    it as an example, so that one use makes it a term.
    """
    word, pos, dep = pl.col("word"), pl.col("pos"), pl.col("dep")
    is_hyphen = word.is_in(_HYPHENS)
    is_hyphened = is_hyphen.shift(-1) & word.str.contains(r"^[\p{L}\p{N}]+$")
    is_owner = (pos == "PROPN") & word.shift(-1).is_in(_POSSESSIVES)
    may_modify = pl.col("may_modify") & (dep.is_in(["compound", "amod", "nmod"]) | is_owner | is_hyphen.shift(1))
    kinds = words.select(
        pl.when(is_hyphen | (word.is_in(_POSSESSIVES) & is_owner.shift(1)))
        .then(_GLUE)
        .when(may_modify & pos.is_in(["NOUN", "PROPN"]) & ~is_owner)
        .then(_NOUN)
        .when(may_modify | is_hyphened)
        .then(_ADJECTIVE)
        .otherwise(_OTHER)
    ).to_series()
    is_head = words.select(pl.col("may_head") & ~is_hyphen.shift(-1).fill_null(False)).to_series()
    found = _runs(head_rows(words), words["position"].to_numpy(), kinds.to_numpy(), is_head.to_numpy())
    starts, heads, is_whole, is_compound = found[:, 0], found[:, 1], found[:, 2] > 0, found[:, 3] > 0

    syntax = normalised(words)
    is_copula = np.append((words["lemma"] == "be").to_numpy(), False)
    has_other = np.zeros(len(words) + 1, bool)
    has_other[syntax.lists[syntax.heads[(words["word"] == "other").to_numpy()]]] = True
    has_other[NONE] = False
    is_example = syntax.roles.is_in(_EXAMPLE_ROLES).to_numpy() | has_other[syntax.lists]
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
            "modifiers": spelled(words, starts, heads, words["written"], with_last=False),
            "first_form_id": words["form_id"][starts],
            "form_id": words["form_id"][heads],
            "is_whole": is_whole,
            "is_named": is_named | is_joined,
        }
    )


@jit
def _runs(heads: np.ndarray, positions: np.ndarray, kinds: np.ndarray, is_head: np.ndarray) -> np.ndarray:
    """Rows of a start, a head, whether no longer run has that head, and whether the run is all nouns."""
    leftmost = np.arange(len(heads))
    for node, head in enumerate(heads):
        if head > node:
            leftmost[head] = min(leftmost[head], leftmost[node])
    found = np.empty((len(heads) * (MAX_WORDS - 1), 4), np.int32)
    count = 0
    for head in np.flatnonzero(is_head):
        start, size, reach, is_compound, before = head, 1, head, True, count
        while positions[start] > 1 and kinds[start - 1] != _OTHER and size < MAX_WORDS:
            start -= 1
            if not start - 2 <= heads[start] <= head or heads[start] == NONE or head - start > 2 * MAX_WORDS:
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
    words: pl.DataFrame, starts: np.ndarray, ends: np.ndarray, written: pl.Series, *, with_last: bool = True
) -> pl.Series:
    """The text from each start to its end, with a space wherever the script and the punctuation want one."""
    word, following = pl.col("word"), pl.col("word").shift(-1)
    is_tight = (
        word.is_in([*_HYPHENS, "/", "("])
        | following.is_in([*_HYPHENS, *_POSSESSIVES, "/", "+", ")", "'", "’"])
        | (word.str.contains(r"\p{Han}$") & following.str.contains(r"^\p{Han}"))
    )
    spans = pl.DataFrame({"start": starts, "end": ends}).with_row_index("span")
    tokens = spans.select("span", "end", at=pl.int_ranges("start", pl.col("end") + 1)).explode("at")
    tokens = tokens.with_columns(word=written[tokens["at"]])
    is_last = pl.col("at") == pl.col("end")
    text = pl.when(is_last).then(word if with_last else pl.lit("")).when(is_tight).then(word).otherwise(word + " ")
    return tokens.with_columns(text=text).group_by("span", maintain_order=True).agg(pl.col("text").str.join())["text"]


def find_noun_phrases(_: Warehouse) -> SentenceFunction:
    return SentenceFunction(noun_phrases)
