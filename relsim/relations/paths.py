"""Labelled paths between terms, over the normalised parse.

"A cat is an animal" is `X <nsubj be attr> Y`: up the arc nsubj to "be", then down the arc attr. X is the earlier word.
Each end also has marks, which say what stands around it, such as `a` or `other,s`.
"""

from collections.abc import Iterator

import numpy as np
import polars as pl

from relsim.corpus.language import language_of
from relsim.languages import Grammar
from relsim.relations.constants import LIST_REACH, MAX_ARCS
from relsim.relations.steps import PATHS
from relsim.syntax.normalise import Syntax, normalised
from relsim.syntax.search import paths_between
from relsim.syntax.trees import NONE, only_terms, pair_keys, terms_of, tree_of
from relsim.terms.lookup import common_nouns, sentences_with_pairs
from relsim.warehouse.connection import Warehouse
from relsim.warehouse.sentence_map import mapped
from relsim.warehouse.steps import SentenceFunction

_MARKS = ("a", "the", "other", "such", "e.g.", "number", "+", "of", "s")
_SPELLED_MARKS = pl.Series(
    [",".join(mark for bit, mark in enumerate(_MARKS) if bits >> bit & 1) for bits in range(2 ** len(_MARKS))]
)


def labelled_paths(nodes: pl.DataFrame, grammar: Grammar, pairs: np.ndarray | None = None) -> pl.DataFrame:
    """One row for each path: `a_id, b_id, path, x_marks, y_marks, inverse, denied, ordinal`.

    `nodes` has `ordinal, position, head, dep, word, lemma, pos`, and `term_id` where a node may be an end.
    `pairs` are sorted keys from `pair_keys`, or None for any two terms. A question has no paths.
    """
    syntax = normalised(nodes, grammar)
    terms = np.where(syntax.in_question, NONE, nodes["term_id"].fill_null(NONE).to_numpy()).astype(np.int32)
    found = pl.concat([_through_arcs(nodes, syntax, terms), _within_lists(nodes, syntax, terms, grammar)])
    x, y = terms[found["x"].to_numpy()], terms[found["y"].to_numpy()]
    marks = _marks(nodes, syntax, grammar)
    paths = found.select(
        a_id=np.minimum(x, y),
        b_id=np.maximum(x, y),
        path="path",
        x_marks=_SPELLED_MARKS[marks[found["x"].to_numpy()]],
        y_marks=_SPELLED_MARKS[marks[found["y"].to_numpy()]],
        inverse=x > y,
        denied="denied",
        ordinal=nodes["ordinal"][found["x"]],
    )
    if pairs is None:
        return paths
    return paths.filter(np.isin(np.minimum(x, y).astype(np.int64) << 32 | np.maximum(x, y), pairs))


def _through_arcs(nodes: pl.DataFrame, syntax: Syntax, terms: np.ndarray) -> pl.DataFrame:
    found = paths_between(tree_of(syntax.heads), terms, syntax.is_word, np.empty(0, np.int64), True, MAX_ARCS + 1)
    lists = syntax.lists[found[:, :2]]
    found = found[(lists[:, 0] == NONE) | (lists[:, 0] != lists[:, 1])]
    sizes = (found != NONE).sum(axis=1)
    parts = []
    for size in range(2, MAX_ARCS + 2):
        route = found[sizes == size][:, [0, *range(2, size), 1]]
        words: list[pl.Expr] = [pl.lit("X")]
        for step in range(1, size):
            here, there = route[:, step - 1], route[:, step]
            rises = syntax.heads[here] == there
            role = pl.lit(syntax.roles[np.where(rises, here, there)])
            words.append(pl.when(pl.Series(rises)).then("<" + role).otherwise(role + ">"))
            words.append(pl.lit(nodes["lemma"][there]) if step < size - 1 else pl.lit("Y"))
        ends = pl.DataFrame({"x": route[:, 0], "y": route[:, -1], "denied": syntax.is_denied[route].any(axis=1)})
        parts.append(ends.with_columns(path=pl.concat_str(words, separator=" ")))
    return pl.concat(parts)


def _within_lists(nodes: pl.DataFrame, syntax: Syntax, terms: np.ndarray, grammar: Grammar) -> pl.DataFrame:
    """`X and Y` for neighbours, and `X ... and Y` for the rest, with any preposition that the list follows."""
    is_joiner = pl.col("dep") == "cc"
    joiners = nodes.select(
        pl.when(is_joiner).then(pl.col("word").replace(grammar.conjunctions)).forward_fill()
    ).to_series()
    joiners_before = nodes.select(is_joiner.cum_sum()).to_series().to_numpy()
    items = np.flatnonzero(syntax.lists != NONE).astype(np.int32)
    items = items[np.argsort(syntax.lists[items], kind="stable")]
    firsts = syntax.lists[items]
    lasts = items[np.searchsorted(firsts, firsts, side="right") - 1]
    parts = []
    for gap in range(1, LIST_REACH + 1):
        x, y = items[:-gap], items[gap:]
        at = np.flatnonzero((firsts[:-gap] == firsts[gap:]) & (np.minimum(terms[x], terms[y]) != NONE))
        at = at[terms[x[at]] != terms[y[at]]]
        x, y, last = x[at], y[at], lasts[at]
        link = pl.when(pl.Series(joiners_before[last] > joiners_before[x])).then(pl.lit(joiners[last]))
        comma = pl.when(pl.Series(y != last)).then(pl.lit(","))
        role = pl.lit(syntax.roles[x])
        words = [pl.when(role.is_in(grammar.list_prepositions)).then(role), pl.lit("X")]
        words += [pl.lit("...")] * (gap > 1) + [comma, pl.when(comma.is_null()).then(link.otherwise(pl.lit(",")))]
        ends = pl.DataFrame({"x": x, "y": y, "denied": syntax.is_denied[x] | syntax.is_denied[y]})
        parts.append(ends.with_columns(path=pl.concat_str(*words, pl.lit("Y"), separator=" ", ignore_nulls=True)))
    return pl.concat(parts)


def _marks(nodes: pl.DataFrame, syntax: Syntax, grammar: Grammar) -> np.ndarray:
    """For each node, a bit for each of _MARKS. `+` says that it heads a compound which is no term."""
    bit = {mark: 1 << place for place, mark in enumerate(_MARKS)}
    by_word = nodes["word"].replace_strict({w: bit[mark] for w, mark in grammar.marks.items()}, default=0)
    roles = {"nummod": bit["number"], "compound": bit["+"], **dict.fromkeys(grammar.genitive_prepositions, bit["of"])}
    by_role = syntax.roles.replace_strict(roles, default=0)
    # The "such" of "such as" is part of a preposition, and an item's own words stay with it.
    given = np.where(syntax.is_word, by_word.to_numpy() | by_role.to_numpy(), 0)
    marking = np.flatnonzero((given > 0) & (syntax.heads != NONE))
    marks = np.zeros(len(nodes), np.int64)
    for ending in grammar.plural_endings:
        marks[(nodes["word"].str.ends_with(ending) & ~nodes["lemma"].str.ends_with(ending)).to_numpy()] = bit["s"]
    np.bitwise_or.at(marks, syntax.heads[marking], given[marking])
    return marks


def find_noun_paths(warehouse: Warehouse) -> SentenceFunction | None:
    nouns, grammar = common_nouns(warehouse), language_of(warehouse).grammar
    return SentenceFunction(lambda nodes: labelled_paths(only_terms(nodes, nouns), grammar)) if len(nouns) else None


def paths_of_pairs(warehouse: Warehouse, pairs: pl.DataFrame) -> Iterator[pl.DataFrame]:
    """The paths that join these rows of `a_id, b_id`, whatever their parts of speech, from the sentences themselves."""
    terms, keys, grammar = terms_of(pairs), pair_keys(pairs), language_of(warehouse).grammar
    sentences = sentences_with_pairs(warehouse, pairs)["parse_id"]
    function = SentenceFunction(lambda nodes: labelled_paths(only_terms(nodes, terms), grammar, keys), sentences)
    return mapped(warehouse, PATHS, function)
