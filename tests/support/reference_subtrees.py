"""Subtree patterns by brute force: try every set of tokens."""

from collections import Counter
from itertools import combinations
from typing import NamedTuple


class Token(NamedTuple):
    word: str
    pos: str
    head: int  # From 1, and 0 for a root.
    dep: str
    term: int | None


def is_filler(token):
    return token.pos not in ("NOUN", "PROPN") and token.word != "."


def conjunction(tokens, conjunct):
    head = tokens[conjunct].head - 1
    between = range(head + 1, conjunct)
    return max((i for i in between if tokens[i].dep == "cc" and tokens[i].head - 1 in (head, conjunct)), default=None)


def brute_force(tokens, pairs, min_size=3, max_size=6):
    """Counts of `(a, b, pattern, inverse)` for the pairs `(a, b)` of term ids, a being the lesser."""
    found = Counter()
    for x, y in combinations(range(len(tokens)), 2):
        terms = tokens[x].term, tokens[y].term
        if None in terms or tuple(sorted(terms)) not in pairs:
            continue
        fillers = [i for i, token in enumerate(tokens) if is_filler(token) and i not in (x, y)]
        for size in range(min_size, max_size + 1):
            for extra in combinations(fillers, size - 2):
                members = {x, y, *extra}
                children = [i for i in members if tokens[i].head - 1 in members]
                joiners = {conjunction(tokens, i) for i in children if tokens[i].dep == "conj"} - {None}
                # A part of a forest is connected if it has one arc fewer than it has nodes.
                if len(children) == size - 1 and joiners <= members:
                    words = ["X" if i == x else "Y" if i == y else tokens[i].word for i in sorted(members)]
                    found[*sorted(terms), " ".join(words), terms[0] > terms[1]] += 1
    return found
