"""Word-sequence patterns, "prefix X infix Y suffix" (Sun et al. 2013, section 3.3.1).

A pattern is known by a hash of its words and of its two slots' tags, so whole arrays are matched at once.
"""

import numpy as np
import polars as pl

MAX_WORDS = 10  # In the prefix, the infix and the suffix together.
_BASE = 0x9E3779B97F4A7C15
_MIX = np.uint64(0xD6E8FEB86659FD93)


class Sequences:
    """Whole sentences in order, from nodes with `parse_id, position, word, pos, entity, term_id`."""

    def __init__(self, nodes: pl.DataFrame) -> None:
        entity = pl.col("entity").fill_null(pl.when(pl.col("pos") == "PROPN").then(pl.lit("NAME")))
        self.nodes = nodes.with_columns(word=entity.fill_null(pl.col("word")), entity=entity.fill_null("-"))
        self.before = self.nodes["position"].to_numpy() - 1  # How many words its sentence has before each word.
        self.after = self.nodes.select(pl.len().over("parse_id") - pl.col("position")).to_series().to_numpy()
        self.slots = self.nodes.select(pl.struct("pos", "entity").hash()).to_series().to_numpy()
        # A polynomial hash, whose prefix sums give any span's hash at once. The arithmetic wraps around.
        powers = np.cumprod(np.full(len(nodes) + 1, _BASE, np.uint64))
        self._unshift = np.cumprod(np.full(len(nodes) + 1, pow(_BASE, -1, 2**64), np.uint64))
        self._sums = np.r_[np.uint64(0), np.cumsum(self.nodes["word"].hash().to_numpy() * powers[:-1])]

    def keys(
        self, x: np.ndarray, y: np.ndarray, prefix: np.ndarray | int = 0, suffix: np.ndarray | int = 0
    ) -> np.ndarray:
        """The key of the pattern around each pair of places, with this many words before and after."""
        key = self.slots[x] * _MIX + self.slots[y]
        for start, end in ((x - prefix, x), (x + 1, y), (y + 1, y + 1 + suffix)):
            key = (key ^ (key >> np.uint64(31))) * _MIX + (self._sums[end] - self._sums[start]) * self._unshift[start]
        return key

    def keyed(self, places: pl.DataFrame) -> pl.DataFrame:
        """Add `key` to those rows of `x, y, prefix, suffix` that fit in their sentence and in the limit."""
        x, y, prefix, suffix = (places[name].to_numpy() for name in ("x", "y", "prefix", "suffix"))
        fits = (prefix <= self.before[x]) & (suffix <= self.after[y]) & (prefix + (y - x - 1) + suffix <= MAX_WORDS)
        return places.filter(fits).with_columns(key=self.keys(x[fits], y[fits], prefix[fits], suffix[fits]))

    def spell(self, x: int, y: int, prefix: int, suffix: int) -> tuple[str, str, str]:
        """The pattern's three layers: words, parts of speech and entities."""
        span = self.nodes[x - prefix : y + 1 + suffix]
        words = span["word"].to_list()
        words[prefix], words[prefix + y - x] = "X", "Y"
        return " ".join(words), " ".join(span["pos"]), " ".join(span["entity"])


def count_patterns(text: Sequences, cooccurrences: pl.DataFrame, min_seeds: int) -> pl.DataFrame:
    """For each pattern that `min_seeds` seeds match, and each relation, how many of its seeds do.

    `cooccurrences` has the places `x` and `y` of each `seed` with its `relation`. The result has `key, relation, seeds`
    and the first place of a match, `x, y, prefix, suffix`, which is the same for all of a pattern's rows.
    """
    places = cooccurrences.select("x", "y", "seed", "relation", prefix=0, suffix=0).with_row_index("cooccurrence")
    counts = []
    while True:
        # A pattern matches no more seeds than a shorter one inside it, so only frequent ones are grown.
        places = text.keyed(places).filter(pl.col("seed").n_unique().over("key") >= min_seeds)
        first = places.sort("cooccurrence").unique("key", keep="first").select("key", "x", "y", "prefix", "suffix")
        counts.append(places.group_by("key", "relation").agg(seeds=pl.n_unique("seed")).join(first, on="key"))
        if places.is_empty():
            return pl.concat(counts)
        longer_prefix = places.filter(suffix=0).with_columns(pl.col("prefix") + 1)
        places = pl.concat([longer_prefix, places.with_columns(pl.col("suffix") + 1)])


def match_patterns(text: Sequences, patterns: pl.DataFrame) -> pl.DataFrame:
    """`x_id, y_id, pattern_id, n, example` for patterns with `pattern_id, key, core, gap, prefix, suffix`.

    `core` is the key without the prefix and the suffix, and `gap` the length of the infix.
    """
    terms = text.nodes["term_id"]
    is_term = terms.is_not_null().to_numpy()
    starts = np.flatnonzero(is_term)
    cores = []
    for gap in {0, *patterns["gap"]}:
        x = starts[text.after[starts] > gap]
        x = x[is_term[x + gap + 1]]
        cores.append(pl.DataFrame({"x": x, "y": x + gap + 1, "core": text.keys(x, x + gap + 1)}))
    shapes = patterns.select("core", "prefix", "suffix").unique()
    found = text.keyed(pl.concat(cores).join(shapes, on="core")).join(patterns.select("key", "pattern_id"), on="key")
    found = found.select(
        "pattern_id", x_id=terms[found["x"]], y_id=terms[found["y"]], at=text.nodes["ordinal"][found["x"]]
    )
    found = found.filter(pl.col("x_id") != pl.col("y_id"))
    return found.group_by("x_id", "y_id", "pattern_id").agg(n=pl.len(), example=pl.min("at"))
