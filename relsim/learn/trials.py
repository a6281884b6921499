"""Splits of labelled pairs, and the predictions that were made on them."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import polars as pl

from relsim.errors import RelsimError, unknown
from relsim.learn.metrics import mean_scores, memorised_relations, relation_scores
from relsim.learn.splits import DelexicalizedSplit, LexicalizedSplit

Split = tuple[np.ndarray, np.ndarray]
_SPLITTERS = {"delexicalized": DelexicalizedSplit, "lexicalized": LexicalizedSplit}


@dataclass(frozen=True)
class Trial:
    predictions: pl.DataFrame  # split, x, y, gold, relation, accepted, score, seen
    coefficients: pl.DataFrame  # split, relation, block, feature, weight, seen

    @classmethod
    def of(cls, splits: Sequence[tuple[pl.DataFrame, ...]]) -> "Trial":
        """From the predictions and the coefficients of each split."""
        predictions, coefficients = (
            pl.concat(frame.select(pl.lit(split).alias("split"), pl.all()) for split, frame in enumerate(frames))
            for frames in zip(*splits, strict=True)
        )
        return cls(predictions, coefficients)

    def scores(self) -> pl.DataFrame:
        return mean_scores([relation_scores(rows) for rows in self.predictions.partition_by("split")])


def make_splits(pairs: pl.DataFrame, kind: str) -> list[Split]:
    if kind not in _SPLITTERS:
        raise unknown("split", kind, _SPLITTERS)
    try:
        words = pairs.select("x", "y").to_numpy().astype(str)
        return list(_SPLITTERS[kind]().split(words, pairs["relation"].to_numpy().astype(str), groups=words))
    except ValueError as error:
        raise RelsimError("Too few pairs to split at random: each relation needs five or more.") from error


def rote_learning(pairs: pl.DataFrame, splits: list[Split]) -> tuple[pl.Series, pl.Series]:
    """The test pairs' gold relations, and those that the baseline with no corpus gives them."""
    gold = pl.concat(pairs["relation"][test] for _, test in splits)
    return gold, pl.concat(memorised_relations(pairs[train], pairs[test]) for train, test in splits)
