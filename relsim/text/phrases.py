"""The places where a multiword term may stand: noun phrases by their syntax, and a list's terms by their words."""

import re
from collections.abc import Mapping

import numpy as np
import polars as pl

from relsim.jit import jit
from relsim.text.syntax import normalised
from relsim.text.trees import NONE, head_rows

MAX_WORDS = 4
MAX_LISTED_TOKENS = 16
_HYPHENS = ["-", "‐", "‑"]
_POSSESSIVES = ["'s", "’s"]
_GLUE, _NOUN, _ADJECTIVE, _OTHER = range(4)
_EXAMPLE_ROLES = ["such_as", "including"]
_PIECE = r"\p{Han}|[\p{L}\p{N}\p{M}--\p{Han}]+|[^\s\-‐‑]"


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
            "modifiers": _spelled(words, starts, heads, words["written"], with_last=False),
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


def _spelled(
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


def match_key(text: pl.Expr) -> pl.Expr:
    """A text's runs of letters and its other signs, so that it matches however a parser cut it into tokens."""
    return text.str.replace_all("’", "'").str.extract_all(_PIECE).list.eval(pl.element() + " ").list.join("")


def listed_keys(terms: pl.Series, stems: Mapping[str, str]) -> pl.Series:
    """The key of each of a list's terms. `stems` has the singular of each noun, as it is written and in lower case."""
    words = (re.split(r"[\s\-‐‑]+", term) for term in terms)
    stemmed = [" ".join(_stem(word, stems) for word in each) for each in words]
    return pl.select(match_key(pl.lit(pl.Series(stemmed, dtype=pl.String)))).to_series()


def _stem(word: str, stems: Mapping[str, str]) -> str:
    """A small corpus may have only the singular of a word that the list has in the plural."""
    lower = word.lower()
    ways = [word, lower, lower.removesuffix("s"), lower.removesuffix("es"), re.sub("ies$", "y", lower)]
    return next((stems[way] for way in ways if way in stems), lower)


def listed_places(words: pl.DataFrame, keys: pl.Series, stems: pl.DataFrame) -> pl.DataFrame:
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
        phrase=_spelled(words, starts, stops, written),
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
