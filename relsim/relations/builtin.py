"""The built-in model's probabilities for pairs."""

import json
from collections.abc import Mapping
from functools import cache
from typing import Any

import numpy as np
import polars as pl

from relsim.corpus.language import language_of
from relsim.languages import files_named
from relsim.learn.network import network_probabilities
from relsim.relation_types import HYPERNYM, UNRELATED
from relsim.relations.constants import (
    BUILT_IN,
    BUILTIN_PATHS,
    HEAD_REVERSED,
    NETWORK_FILE,
    SHARPENING,
    SMALL_CORPUS,
    SMALL_CORPUS_MAX_STRENGTH,
    SMALL_CORPUS_UNRELATED_ODDS,
)
from relsim.relations.features.pair import Evidence, of_pairs

CHANNELS = [(BUILTIN_PATHS, relation) for relation in BUILT_IN]
CLASSES = (*BUILT_IN, UNRELATED)


@cache
def _network(code: str) -> Mapping[str, Any]:
    return json.loads(files_named(NETWORK_FILE, code)[0].read_bytes())


def network_features(evidence: Evidence, pairs: pl.DataFrame, measures: Mapping[str, np.ndarray]) -> dict[str, Any]:
    return {**measures, **evidence.stated(pairs, CHANNELS), "corpus size": np.full(len(pairs), np.log(evidence.tokens))}


class BuiltinModel:
    def __init__(self, evidence: Evidence) -> None:
        self._evidence, self._language = evidence, language_of(evidence.request.warehouse).code
        links = evidence.request.warehouse.table("head_links")
        self._head_links = pl.concat([links, links.select(x_id="y_id", y_id="x_id", score=HEAD_REVERSED)])

    def by_head(self, pairs: pl.DataFrame) -> np.ndarray:
        """The score of a hypernym where one term heads the other, and 0 elsewhere."""
        return of_pairs(pairs, self._head_links)["score"].to_numpy()

    def probabilities(self, pairs: pl.DataFrame, measures: Mapping[str, np.ndarray]) -> np.ndarray:
        """A column for each of CLASSES."""
        own = [self._evidence.own(pairs, channel) for channel in CHANNELS]
        odds = [np.expm1(np.minimum(rows["strength"].to_numpy(), SMALL_CORPUS_MAX_STRENGTH)) for rows in own]
        probabilities = _shares(np.column_stack([*odds, np.full(len(pairs), SMALL_CORPUS_UNRELATED_ODDS)]))
        if trust := np.interp(np.log(self._evidence.tokens), np.log(SMALL_CORPUS), (0, 1)):
            guess = network_probabilities(_network(self._language), network_features(self._evidence, pairs, measures))
            probabilities = trust * _shares(guess**SHARPENING) + (1 - trust) * probabilities
        by_head = self.by_head(pairs)
        probabilities[headed := by_head > 0] = 0
        probabilities[headed, CLASSES.index(HYPERNYM)] = by_head[headed]
        probabilities[headed, CLASSES.index(UNRELATED)] = 1 - by_head[headed]
        for column, rows in enumerate(own):
            is_denied = (rows["denials"] > rows["strength"]).to_numpy()
            probabilities[is_denied, CLASSES.index(UNRELATED)] += probabilities[is_denied, column]
            probabilities[is_denied, column] = 0
        return probabilities


def _shares(rows: np.ndarray) -> np.ndarray:
    return rows / rows.sum(axis=1, keepdims=True)
