"""`evaluate ranking`: word similarity against the judgements that a thesaurus implies."""

import random
from collections.abc import Mapping, Sequence

import numpy as np
import polars as pl
from sklearn.model_selection import GroupKFold

from relsim.errors import RelsimError
from relsim.evaluation.gold_files import LEVELS
from relsim.learn.ranker import PairwiseRanker, judgements
from relsim.learn.significance import approximate_randomization, correlation, steiger_test
from relsim.papers.sun.measures import FUSE_COMPONENTS, MEASURES, SunComponents
from relsim.similarity.components import Components
from relsim.similarity.constants import DEFAULT_COMPONENTS, SCORE_NEEDS
from relsim.terms.lookup import resolve_words, token_count
from relsim.warehouse.connection import Warehouse

NEEDS = ("spellings", "word_features", *SCORE_NEEDS, *MEASURES["fuse"].needs)
FOLDS = 5
METHODS = {
    "ds": ("ds",),
    "LIN98": ("lin98",),
    "JCS": ("jcs",),
    "FUSE": FUSE_COMPONENTS,
    "default": DEFAULT_COMPONENTS,
    "full": (*FUSE_COMPONENTS, *DEFAULT_COMPONENTS, "dependency", "association", "coordination"),
}
_WORDS_PER_LEVEL = 4
_SYNONYMS, _LOWEST_SIMILAR = 6, 3


def known_words(warehouse: Warehouse, thesaurus: pl.DataFrame, pos: str, min_count: int | None) -> pl.DataFrame:
    """The thesaurus's entries of this part of speech that the corpus has often enough, with `term_id`."""
    # Rarer words share no contexts, and their ties would flatter any method that merely breaks them.
    min_count = min_count or max(5, token_count(warehouse) // 1_000_000)
    entries = thesaurus.filter(pl.col("pos").fill_null(pos) == pos).with_columns(pos=pl.lit(pos))
    frequent = warehouse.table("terms", pos=pos).filter(pl.col("n") >= min_count)
    entries = entries.with_columns(resolve_words(warehouse, entries.select("word", "pos"))["term_id"])
    return entries.join(frequent, on="term_id", how="semi", maintain_order="left")


def sample_judgements(entries: pl.DataFrame, targets: int, seed: int = 0) -> pl.DataFrame:
    """`x_id, y_id, level`: target words, each with a few words at every level of similarity (section 3.4).

    Two words' level is the deepest category that holds both: 3, 4 or 5, then 6 for synonyms, and 0 above 3.
    """
    draw = random.Random(seed)
    term_ids = entries["term_id"].to_numpy()
    categories = [entries.select(pl.struct(LEVELS[:depth]).rank("dense")).to_series().to_numpy() for depth in (3, 4, 5)]
    are_synonyms = entries["synonyms"].to_numpy()
    words = np.unique(term_ids)
    rows: list[tuple[int, int, int]] = []
    found = 0
    for target in draw.sample(words.tolist(), len(words)):
        is_own = term_ids == target
        shared = [np.isin(category, category[is_own]) for category in categories]
        shared.append(np.isin(categories[-1], categories[-1][is_own & are_synonyms]))
        levels = np.zeros(len(words), int)
        for level, is_shared in enumerate(shared, _LOWEST_SIMILAR):
            levels[np.searchsorted(words, term_ids[is_shared])] = level
        others = {level: words[(levels == level) & (words != target)].tolist() for level in (0, 3, 4, 5, _SYNONYMS)}
        if sum(map(bool, others.values())) >= 3 and (others[5] or others[_SYNONYMS]):
            for level, members in others.items():
                rows += [(target, word, level) for word in draw.sample(members, min(len(members), _WORDS_PER_LEVEL))]
            if (found := found + 1) == targets:
                break
    if found < FOLDS:
        raise RelsimError(
            f"The corpus knows too few of the thesaurus's words: {found} have similar words at several levels, "
            f"and {FOLDS} are needed. Add text, or check the thesaurus's language and --encoding."
        )
    return pl.DataFrame(rows, ["x_id", "y_id", "level"], orient="row")


def cross_validated(components: pl.DataFrame, judged: pl.DataFrame) -> np.ndarray:
    """Each pair's score, by weights that were learned from other target words. One component needs no weights."""
    features, levels, targets = components.to_numpy(), judged["level"].to_numpy(), judged["x_id"].to_numpy()
    if components.width == 1:
        return features[:, 0]
    scores = np.zeros(len(judged))
    for train, test in GroupKFold(FOLDS).split(features, groups=targets):
        scores[test] = PairwiseRanker().fit(features[train], levels[train], targets[train]).predict(features[test])
    return scores


def compare(scores: Mapping[str, np.ndarray], judged: pl.DataFrame) -> pl.DataFrame:
    """Each method's accuracy and Spearman, and the p of their differences from the first method's."""
    targets = judged["x_id"].to_numpy()
    better, worse = judgements(judged["level"].to_numpy(), targets)
    gold = np.bincount(better, minlength=len(judged))  # How many pairs of its target are less similar.

    def right_by_target(values: np.ndarray) -> np.ndarray:
        # A target's judgements are not independent, so they are shuffled together.
        return np.bincount(np.unique(targets[better], return_inverse=True)[1], values[better] > values[worse])

    first = next(iter(scores.values()))
    rows = [
        {
            "method": name,
            "accuracy": right_by_target(values).sum() / len(better),
            "spearman": correlation(gold, values),
            "accuracy_p": approximate_randomization(right_by_target(values), right_by_target(first)),
            "spearman_p": steiger_test(
                correlation(gold, values), correlation(gold, first), correlation(values, first), len(gold)
            ),
        }
        for name, values in scores.items()
    ]
    return pl.DataFrame(rows).with_columns(targets=len(set(targets)), judgements=len(better))


def method_scores(
    components: Components, judged: pl.DataFrame, methods: Mapping[str, Sequence[str]]
) -> dict[str, np.ndarray]:
    values = components.frame(dict.fromkeys(name for names in methods.values() for name in names))
    return {method: cross_validated(values.select(names), judged) for method, names in methods.items()}


def evaluate_ranking(
    warehouse: Warehouse, thesaurus: pl.DataFrame, pos: str, targets: int, min_count: int | None
) -> pl.DataFrame:
    entries = known_words(warehouse, thesaurus, pos, min_count)
    judged = sample_judgements(entries, targets)
    components = SunComponents(warehouse, judged["x_id"].to_numpy(), judged["y_id"].to_numpy())
    offered = thesaurus.filter(pl.col("pos").fill_null(pos) == pos)["word"].n_unique()
    return compare(method_scores(components, judged, METHODS), judged).with_columns(
        coverage=entries["word"].n_unique() / offered
    )
