from collections import Counter, defaultdict
from itertools import combinations

import polars as pl
from hypothesis import given
from hypothesis import strategies as st

from relsim.papers.sun.sequences import MAX_WORDS, Sequences, count_patterns, match_patterns

# A word, its part of speech, its entity tag and its term.
TOKENS = [
    *[("a", "NOUN", None, 1), ("b", "NOUN", None, 2), ("c", "VERB", None, 3), ("paris", "PROPN", None, 4)],
    *[("rome", "PROPN", None, 5), ("intel", "PROPN", "ORG", 6), ("of", "ADP", None, None), ("the", "DET", None, None)],
]
CORPORA = st.lists(st.lists(st.sampled_from(TOKENS), min_size=2, max_size=14), min_size=1, max_size=4)


def sequences(corpus):
    rows = [(i, i, position, *token) for i, tokens in enumerate(corpus) for position, token in enumerate(tokens, 1)]
    schema = {"parse_id": int, "ordinal": int, "position": int, "word": str, "pos": str, "entity": str, "term_id": int}
    return Sequences(pl.DataFrame(rows, pl.Schema(schema), orient="row"))


def entity(token):
    return token[2] or ("NAME" if token[1] == "PROPN" else None)


def every_pattern(corpus):
    """`(words, slots), x, y, the two terms` for every pattern of every pair of terms, by plain enumeration."""
    start = 0
    for tokens in corpus:
        words = [entity(token) or token[0] for token in tokens]
        for x, y in combinations([i for i, token in enumerate(tokens) if token[3]], 2):
            slots = tuple((tokens[i][1], entity(tokens[i]) or "-") for i in (x, y))
            for first in range(x + 1):
                for last in range(y, min(len(tokens), first + MAX_WORDS + 2)):
                    text = " ".join([*words[first:x], "X", *words[x + 1 : y], "Y", *words[y + 1 : last + 1]])
                    yield (text, slots), start + x, start + y, (tokens[x][3], tokens[y][3])
        start += len(tokens)


def spelled(text, row):
    words, tags, entities = text.spell(row["x"], row["y"], row["prefix"], row["suffix"])
    places = row["prefix"], row["prefix"] + row["y"] - row["x"]
    return words, tuple((tags.split()[i], entities.split()[i]) for i in places)


@given(CORPORA)
def test_counting_and_matching_equal_plain_enumeration(corpus):
    corpus = [*corpus, [TOKENS[0], TOKENS[6], TOKENS[1]], [TOKENS[1], TOKENS[6], TOKENS[0]]]
    text, found = sequences(corpus), list(every_pattern(corpus))
    seeds = defaultdict(set)
    for pattern, _, _, terms in found:
        seeds[pattern].add(terms)
    cooccurrences = sorted({(x, y, 10 * terms[0] + terms[1], "r") for _, x, y, terms in found})
    counts = count_patterns(
        text, pl.DataFrame(cooccurrences, ["x", "y", "seed", "relation"], orient="row"), min_seeds=2
    )
    patterns = [spelled(text, row) for row in counts.iter_rows(named=True)]
    assert dict(zip(patterns, counts["seeds"], strict=True)) == {p: len(s) for p, s in seeds.items() if len(s) >= 2}

    core = text.keys(counts["x"].to_numpy(), counts["y"].to_numpy())
    table = counts.with_columns(core=core, gap=pl.col("y") - pl.col("x") - 1).with_row_index("pattern_id")
    matches = {(patterns[i], (x, y)): n for x, y, i, n, _ in match_patterns(text, table).iter_rows()}
    assert matches == Counter((p, terms) for p, _, _, terms in found if p in patterns and terms[0] != terms[1])
