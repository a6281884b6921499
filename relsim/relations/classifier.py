"""From evidence to a prediction for each pair: the built-in model's guess, corrected by what was learned here."""

from dataclasses import dataclass

import numpy as np
import polars as pl

from relsim.learn.in_batches import in_batches
from relsim.relation_types import SYMMETRIC, UNRELATED
from relsim.relations import builtin
from relsim.relations.both_orders import reconciled
from relsim.relations.constants import LEARNED_PATHS, NO_EVIDENCE, PAIR, PRIOR_COLUMNS, SEED_SHARE, STATED
from relsim.relations.corrector import Corrector, Features
from relsim.relations.features.homographs import Homographs
from relsim.relations.features.pair import Evidence
from relsim.relations.features.paths import PathFeatures
from relsim.relations.request import PathRequest, both_orders

_PAIRS_AT_ONCE = 40_000
_LEARNED_AT_ONCE = 1_000
_PREDICTIONS = pl.Schema(
    {"x_id": pl.Int32(), "y_id": pl.Int32(), "relation": pl.String(), "score": pl.Float64(), "inferred": pl.Boolean()}
)


@dataclass
class Learned:
    """What was learned from this corpus's labels or seeds."""

    classes: list[str]
    vocabulary: list[str]  # The features of paths that it reads.
    is_anchored: bool  # Whether it has also seen pairs that nobody labelled, in either order.
    corrector: Corrector


class PairClassifier:
    """It can be asked about any pair of the request."""

    def __init__(self, request: PathRequest, *, by_builtin: bool, learned: Learned | None) -> None:
        self._threads, self.learned = request.warehouse.resources.array_threads, learned
        names = {*builtin.CLASSES * by_builtin, *(learned.classes if learned else [UNRELATED])}
        self.classes = sorted(names)
        self._learned_channels = (
            [(LEARNED_PATHS, name) for name in learned.classes if name != UNRELATED] if learned else []
        )
        self._channels = builtin.CHANNELS * by_builtin + self._learned_channels
        self.evidence = Evidence(request, self._channels, all_vectors=["dependency", *["window"] * bool(learned)])
        self._builtin = builtin.BuiltinModel(self.evidence) if by_builtin else None
        if learned:
            self._homographs = Homographs(self.evidence)
            self._paths = PathFeatures(self.evidence, pl.Series(learned.vocabulary, dtype=pl.String))

    def inputs(self, pairs: pl.DataFrame) -> tuple[np.ndarray, Features]:
        """The prior's probabilities, and what the corrector reads."""
        prior, measures = self._dense(pairs)
        return prior, self._paths.features(pairs, measures)

    def _dense(self, pairs: pl.DataFrame) -> tuple[np.ndarray, np.ndarray]:
        measures, prior = self.evidence.measures(pairs), np.zeros((len(pairs), len(self.classes)))
        if self._builtin:
            prior[:, list(map(self.classes.index, builtin.CLASSES))] = self._builtin.probabilities(pairs, measures)
        if not self.learned:
            return prior, prior
        measures |= self.evidence.stated(pairs, self._learned_channels) | self._homographs.measures(pairs)
        stressed = [*[prior] * (PRIOR_COLUMNS * bool(self._builtin)), *self._paths.company(pairs)]
        return prior, np.column_stack([*measures.values(), *stressed]).astype(np.float64)

    def _probabilities(self, pairs: pl.DataFrame) -> np.ndarray:
        probabilities, measures = self._dense(pairs)
        if self.learned:
            for some in (slice(at, at + _LEARNED_AT_ONCE) for at in range(0, len(pairs), _LEARNED_AT_ONCE)):
                features = self._paths.features(pairs[some], measures[some])
                probabilities[some] = self.learned.corrector.predict_proba(features, probabilities[some])
        return probabilities

    def predict(self, pairs: pl.DataFrame, seeded: pl.DataFrame | None = None) -> pl.DataFrame:
        """`x_id, y_id, relation, score, inferred` for both orders of the pairs. `seeded` are those that seeds label."""
        pairs = both_orders(pairs).select(PAIR).sort(PAIR)
        if pairs.is_empty():
            return _PREDICTIONS.to_frame()
        # The rows are sorted and hold both orders, so sorting by the other end finds each row's reverse.
        reverse = np.lexsort((pairs["x_id"].to_numpy(), pairs["y_id"].to_numpy()))
        probabilities = in_batches(
            lambda rows: self._probabilities(pairs[rows]), len(pairs), _PAIRS_AT_ONCE, self._threads
        )
        is_stated = np.zeros(probabilities.shape, bool)
        for channel in self._channels:
            is_stated[:, self.classes.index(channel[1])] |= (
                self.evidence.own(pairs, channel)["probability"].to_numpy() >= STATED
            )
        if seeded is not None:
            relations = pairs.join(seeded, on=PAIR, how="left", maintain_order="left")["relation"].fill_null("")
            is_matched = np.column_stack([relations == name for name in self.classes])
            share = SEED_SHARE * is_matched.any(axis=1, keepdims=True)
            probabilities, is_stated = (1 - share) * probabilities + share * is_matched, is_stated | is_matched
        is_stated |= is_stated[reverse] & np.isin(self.classes, SYMMETRIC)
        exists = self.evidence.exists(pairs) | is_stated.any(axis=1)
        exists |= self._builtin.by_head(pairs) > 0 if self._builtin else False
        exists |= exists[reverse]
        knows_both_orders = self.learned is None or self.learned.is_anchored
        best, scores = reconciled(probabilities, reverse, self.classes, knows_both_orders=knows_both_orders)
        return pairs.with_columns(
            relation=pl.Series([*self.classes, NO_EVIDENCE])[np.where(exists, best, len(self.classes))],
            score=scores.round(4).clip(1e-4, 0.9999) * exists,
            inferred=~is_stated[np.arange(len(best)), best],
        )
