"""From evidence to a verdict on each pair: the built-in model's guess, corrected by what was learned here."""

import json
from collections.abc import Mapping
from functools import cache
from typing import Any

import numpy as np
import polars as pl

from relsim.learn.corrector import Corrector, Features
from relsim.learn.in_blocks import in_blocks
from relsim.learn.network import network_probabilities
from relsim.stages.evidence import PAIR, Evidence
from relsim.stages.model_names import (
    BUILT_IN,
    BUILTIN_PATHS,
    LEARNED_PATHS,
    NETWORK_FILE,
    NO_EVIDENCE,
    STATED,
    UNRELATED,
)
from relsim.stages.path_blocks import PathBlocks
from relsim.warehouse.connection import Warehouse

BUILTIN_CHANNELS = [(BUILTIN_PATHS, relation) for relation in BUILT_IN]
# Below the first size in tokens, word vectors mean nothing and the sentences alone decide.
_SMALL_CORPUS = (30_000, 150_000)
_SMALL_CORPUS_DOUBT = 0.13
# WordNet's own errors make the network doubt too much.
_SHARPENING = 1.4
_PAIRS_AT_ONCE = 40_000
_LEARNED_AT_ONCE = 2_000
_VERDICTS = pl.Schema(
    {"x_id": pl.Int32(), "y_id": pl.Int32(), "relation": pl.String(), "score": pl.Float64(), "inferred": pl.Boolean()}
)


_NO_LINKS = pl.DataFrame(schema={"x_id": pl.Int32, "y_id": pl.Int32, "chance": pl.Float64})


@cache
def _network() -> Mapping[str, Any]:
    return json.loads(NETWORK_FILE.read_bytes())


def builtin_features(evidence: Evidence, pairs: pl.DataFrame, measures: Mapping[str, np.ndarray]) -> dict[str, Any]:
    size = np.full(len(pairs), np.log(evidence.tokens))
    return {**measures, **evidence.stated(pairs, BUILTIN_CHANNELS), "corpus size": size}


class Judge:
    """Use it within `asking_paths`. `learned` is a result of `learn_correction`."""

    def __init__(self, warehouse: Warehouse, *, builtin: bool, learned: Mapping[str, Any] | None) -> None:
        self._warehouse, self._builtin, self._learned = warehouse, builtin, learned
        self._learned_channels = [(LEARNED_PATHS, name) for name in (learned["relations"] if learned else ())]
        self._channels = BUILTIN_CHANNELS * builtin + self._learned_channels
        self.evidence = Evidence(warehouse, self._channels)
        has_unrelated = builtin or not learned or learned["has_unrelated"]
        self.classes = sorted({name for _, name in self._channels}) + [UNRELATED] * has_unrelated
        links = warehouse.table("head_links") if builtin else _NO_LINKS
        self._head_links = pl.concat([links, links.select(x_id="y_id", y_id="x_id", chance=0.01)])
        if learned:
            self._blocks = PathBlocks(warehouse, self.evidence, pl.Series(learned["vocabulary"], dtype=pl.String))

    def inputs(self, pairs: pl.DataFrame) -> tuple[np.ndarray, Features]:
        """The prior's probabilities, and what the corrector reads."""
        prior, measures = self._dense(pairs)
        return prior, Features(measures, *self._blocks.matrix(pairs))

    def _dense(self, pairs: pl.DataFrame) -> tuple[np.ndarray, np.ndarray]:
        measures = self.evidence.measures(pairs)
        prior = self._prior(pairs, measures) if self._builtin else np.zeros((len(pairs), len(self.classes)))
        if not self._learned:
            return prior, prior
        measures |= self.evidence.stated(pairs, self._learned_channels)
        return prior, np.column_stack([*measures.values(), *[prior] * (3 * self._builtin)]).astype(np.float64)

    def _prior(self, pairs: pl.DataFrame, measures: Mapping[str, np.ndarray]) -> np.ndarray:
        own = [self.evidence.own(pairs, channel) for channel in BUILTIN_CHANNELS]
        odds = [np.expm1(np.minimum(rows["strength"].to_numpy(), 5)) for rows in own]
        chances = np.column_stack([*odds, np.full(len(pairs), _SMALL_CORPUS_DOUBT)])
        chances /= chances.sum(axis=1, keepdims=True)
        if trust := np.interp(np.log(self.evidence.tokens), np.log(_SMALL_CORPUS), (0, 1)):
            features = builtin_features(self.evidence, pairs, measures)
            sharp = network_probabilities(_network(), features) ** _SHARPENING
            chances = trust * sharp / sharp.sum(axis=1, keepdims=True) + (1 - trust) * chances
        by_head = self._by_head(pairs)
        is_link = ~np.isnan(by_head)
        chances[is_link] = np.outer(by_head[is_link], [0, 1, 0, -1]) + np.array([0, 0, 0, 1])
        for column, rows in enumerate(own):
            is_denied = (rows["denials"] > rows["strength"]).to_numpy()
            chances[is_denied, -1] += chances[is_denied, column]
            chances[is_denied, column] = 0
        prior = np.zeros((len(pairs), len(self.classes)))
        prior[:, [self.classes.index(name) for name in (*BUILT_IN, UNRELATED)]] = chances
        return prior

    def _by_head(self, pairs: pl.DataFrame) -> np.ndarray:
        """The chance of a hypernym where one term heads the other, and NaN elsewhere."""
        return (
            pairs.select(PAIR).join(self._head_links, on=PAIR, how="left", maintain_order="left")["chance"].to_numpy()
        )

    def _probabilities(self, pairs: pl.DataFrame, corrector: Corrector | None) -> np.ndarray:
        prior, measures = self._dense(pairs)
        for start in range(0, len(pairs) if corrector else 0, _LEARNED_AT_ONCE):
            assert corrector
            some = slice(start, start + _LEARNED_AT_ONCE)
            prior[some] = corrector.predict_proba(
                Features(measures[some], *self._blocks.matrix(pairs[some])), prior[some]
            )
        return prior

    def verdicts(self, seeded: pl.DataFrame | None = None) -> pl.DataFrame:
        """`x_id, y_id, relation, score, inferred` for each of `asked_pairs`. `seeded` are those that seeds label."""
        pairs = self._warehouse.frame("select x_id, y_id from asked_pairs order by all")
        if pairs.is_empty():
            return _VERDICTS.to_frame()
        corrector = Corrector.of(self._learned["corrector"]) if self._learned else None
        threads = self._warehouse.resources.array_threads
        chances = in_blocks(
            lambda rows: self._probabilities(pairs[rows], corrector), len(pairs), _PAIRS_AT_ONCE, threads
        )
        is_stated = np.zeros(chances.shape, bool)
        for channel in self._channels:
            is_stated[:, self.classes.index(channel[1])] |= (
                self.evidence.own(pairs, channel)["chance"].to_numpy() >= STATED
            )
        has_evidence = self.evidence.exists(pairs) | ~np.isnan(self._by_head(pairs))
        if seeded is not None:
            names = pairs.join(seeded, on=PAIR, how="left", maintain_order="left")["relation"].fill_null("").to_numpy()
            is_matched = names[:, None] == np.array(self.classes)
            chances = np.where(is_matched.any(axis=1, keepdims=True), 0.35 * chances + 0.65 * is_matched, chances)
            is_stated |= is_matched
        # The rows are sorted and hold both orders, so sorting by the other end finds each row's reverse.
        reverse = np.lexsort((pairs["x_id"].to_numpy(), pairs["y_id"].to_numpy()))
        has_evidence |= is_stated.any(axis=1)
        is_stated |= is_stated[reverse] & (np.array(self.classes) == "cohyponym")
        best, scores = reconciled(chances, reverse, self.classes)
        judged = pairs.with_columns(
            relation=pl.Series(self.classes)[best],
            score=scores.round(4).clip(1e-4, 0.9999),
            inferred=~is_stated[np.arange(len(best)), best],
        )
        nothing = {"relation": pl.lit(NO_EVIDENCE), "score": pl.lit(0.0)}
        exists = pl.Series(has_evidence | has_evidence[reverse])
        return judged.with_columns(pl.when(exists).then(name).otherwise(v).alias(name) for name, v in nothing.items())


def reconciled(chances: np.ndarray, reverse: np.ndarray, classes: list[str]) -> tuple[np.ndarray, np.ndarray]:
    """Each row's likeliest class and its chance, such that siblings go both ways and a hierarchy only one."""
    rows, chances = np.arange(len(chances)), chances.copy()
    if "cohyponym" in classes:
        column = classes.index("cohyponym")
        shared = np.sqrt(chances[:, column] * chances[reverse, column])
        chances *= ((1 - shared) / np.maximum(1 - chances[:, column], 1e-12))[:, None]
        chances[:, column] = shared
    known = [classes.index(name) for name in BUILT_IN if name in classes]
    best, scores = chances.argmax(axis=1), chances.max(axis=1)
    is_sibling = np.array(classes)[best] == "cohyponym"
    is_weaker = (scores < scores[reverse]) | ((scores == scores[reverse]) & (rows > reverse))
    gives_way = np.isin(best, known) & np.isin(best[reverse], known) & is_weaker & ~(is_sibling & is_sibling[reverse])
    fallback = classes.index(UNRELATED) if UNRELATED in classes else chances.argsort(axis=1)[:, -min(2, len(classes))]
    best = np.where(gives_way, np.where(is_sibling[reverse], best[reverse], fallback), best)
    return best, np.where(gives_way, scores[reverse], scores)
