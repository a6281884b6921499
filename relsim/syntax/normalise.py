"""One shape of tree for every parser's scheme.

Prepositions become the labels of arcs, a copula heads its clause, and each item of a list takes the list's role.
"""

from dataclasses import dataclass

import numpy as np
import polars as pl

from relsim.jit import jit
from relsim.languages import Grammar, schemes
from relsim.syntax.trees import NONE, head_rows

_ROLES = pl.Enum(
    [
        *("dep", "pobj", "case", "nmod", "obl", "cop", "attr", "conj", "cc", "compound", "amod", "ccomp", "xcomp"),
        *("nsubj", "csubj", "expl", "aux", "neg", "advmod", "mark", "relcl", "acl", "advcl", "appos", "dobj"),
        *("nsubjpass", "dative", "poss", "det", "nummod", "npadvmod", "preconj", "fixed"),
    ]
)
DEP, POBJ, CASE, NMOD, OBL, COP, ATTR, CONJ, CC, COMPOUND, AMOD, CCOMP, XCOMP, NSUBJ = range(14)
_MARK = 19  # The roles from NSUBJ to this one belong to a copula, not to its predicate.
_QUESTION_MARKS = ["?", "？"]


@dataclass(frozen=True)
class Syntax:
    """An array for each property of the nodes. Links are rows, or NONE."""

    heads: np.ndarray
    roles: pl.Series  # The label of the arc to the head: a grammatical role, or a preposition such as "such_as".
    is_word: np.ndarray  # False for the prepositions that became labels.
    lists: np.ndarray  # The first item of the list that a node is an item of.
    is_denied: np.ndarray  # Whether it is negated or doubted, or stands in a clause that reports such a thing.
    in_question: np.ndarray  # Whether its sentence is a question.


def normalised(nodes: pl.DataFrame, grammar: Grammar) -> Syntax:
    """`nodes` has `position, head, dep, word, pos`, with words in lower case."""
    names = nodes["dep"].unique()
    known = {name: schemes()["roles"].get(name, name.partition(":")[0]) for name in names}
    codes = {name: code for code, name in enumerate(_ROLES.categories)}
    roles = nodes["dep"].replace_strict({name: codes.get(known[name], DEP) for name in names}, return_dtype=pl.Int8)
    word, pos = pl.col("word"), pl.col("pos")
    flags = nodes.select(
        noun=pos.is_in(["NOUN", "PROPN"]),
        adjective=pos == "ADJ",
        opener=word.is_in(grammar.preposition_openers),
        denial=(word.is_in(grammar.negations) & ~word.shift(-1).is_in(grammar.cancel_negation).fill_null(False))
        | word.is_in(grammar.doubts),
        question=word.is_in(_QUESTION_MARKS),
    )
    is_noun, is_adjective, is_opener, is_denial, is_question = (column.to_numpy(writable=True) for column in flags)
    heads, kinds = head_rows(nodes), roles.to_numpy(writable=True)
    heads, markers, is_word = _without_prepositions(heads, kinds, is_noun, is_adjective)
    _raise_copulas(heads, kinds)
    is_denied = _denied(heads, kinds, is_denial)
    lists = _share_roles(heads, kinds, markers, is_denied)

    # "Such" stands before "as" in every scheme, but only some make it the marker.
    markers = np.where((markers != NONE) & is_opener[markers], np.minimum(markers + 1, len(markers) - 1), markers)
    marker = (
        pl.when(pl.Series(is_opener[np.maximum(markers - 1, 0)] & (markers > 0)))
        .then(pl.lit(nodes["word"][np.maximum(markers - 1, 0)]) + "_" + pl.col("marker"))
        .otherwise("marker")
    )
    labels = pl.DataFrame({"marker": nodes["word"][markers], "role": _ROLES.categories[kinds]}).select(
        pl.when(pl.Series(markers != NONE)).then(marker).otherwise("role")
    )
    sentences = np.cumsum(nodes["position"].to_numpy() == 1)
    in_question = np.isin(sentences, sentences[is_question])
    return Syntax(heads, labels.to_series(), is_word, lists, is_denied, in_question)


@jit
def collapse_prepositions(
    heads: np.ndarray, is_object: np.ndarray, is_marker: np.ndarray
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Some schemes hang a noun on its preposition, as its object. Others hang the preposition on it, as its marker.

    Returns the heads with each object hung on the word above its preposition, each node's preposition, and which
    nodes are not prepositions.
    """
    raised, prepositions, is_word = heads.copy(), np.full(len(heads), NONE, np.int32), np.ones(len(heads), np.bool_)
    for node, head in enumerate(heads):
        if head != NONE and is_object[node]:
            raised[node], prepositions[node], is_word[head] = heads[head], head, False
        elif head != NONE and is_marker[node] and prepositions[head] == NONE:
            prepositions[head], is_word[node] = node, False
    return raised, prepositions, is_word


def _without_prepositions(
    given: np.ndarray, roles: np.ndarray, is_noun: np.ndarray, is_adjective: np.ndarray
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """As `collapse_prepositions`. It also mends the roles."""
    nodes = np.arange(len(given))
    is_object = (roles == POBJ) & (given != NONE) & ~is_noun[given]
    heads, markers, is_word = collapse_prepositions(given, is_object, (roles == CASE) & (nodes < given))
    # In "of cats and of dogs", the second preposition hangs on the first.
    is_second = is_object & (roles[given] == CONJ) & (heads != NONE)
    heads[is_second] = given[heads[is_second]]
    roles[is_object] = OBL
    is_modifier = (roles == NMOD) & (markers == NONE) & (nodes < heads)
    roles[is_modifier] = np.where(is_noun, COMPOUND, np.where(is_adjective, AMOD, DEP))[is_modifier]
    return heads, markers, is_word


@jit
def _raise_copulas(heads: np.ndarray, roles: np.ndarray) -> None:
    """Where a scheme hangs "is" on its predicate, turn the arc around, and give "is" the subject."""
    copulas = np.full(len(heads), NONE, np.int32)
    for node, head in enumerate(heads):
        if roles[node] == COP and head != NONE:
            copulas[head] = node
    for node, head in enumerate(heads):
        if head != NONE and copulas[head] != NONE and NSUBJ <= roles[node] <= _MARK and node != copulas[head]:
            heads[node] = copulas[head]
    for predicate, copula in enumerate(copulas):
        if copula != NONE and heads[copula] == predicate:
            heads[copula], roles[copula] = heads[predicate], roles[predicate]
            heads[predicate], roles[predicate] = copula, ATTR


@jit
def _denied(heads: np.ndarray, roles: np.ndarray, is_denial: np.ndarray) -> np.ndarray:
    is_denied = np.zeros(len(heads), np.bool_)
    for denial in np.flatnonzero(is_denial):
        if heads[denial] != NONE:
            is_denied[heads[denial]] = True
    for node, head in enumerate(heads):
        if head != NONE and is_denied[head] and (roles[node] == CCOMP or roles[node] == XCOMP):
            is_denied[node] = True
    return is_denied


@jit
def _share_roles(heads: np.ndarray, roles: np.ndarray, markers: np.ndarray, is_denied: np.ndarray) -> np.ndarray:
    """Give each later item of a list the head and the role of the first. Returns each item's first."""
    lists = np.full(len(heads), NONE, np.int32)
    for node, head in enumerate(heads):
        if roles[node] == CONJ and 0 <= head < node:
            first = head if lists[head] == NONE else lists[head]
            lists[node] = lists[first] = first
            heads[node], roles[node] = heads[first], roles[first]
            is_denied[node] |= is_denied[first]
            if markers[node] == NONE:
                markers[node] = markers[first]
    return lists
