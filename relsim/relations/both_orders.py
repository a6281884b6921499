"""Choosing a relation for both orders of a pair, so that the two agree."""

import numpy as np

from relsim.relation_types import HYPERNYM, STORED, SYMMETRIC, UNRELATED


def reconciled(
    probabilities: np.ndarray, reverse: np.ndarray, classes: list[str], *, knows_both_orders: bool = True
) -> tuple[np.ndarray, np.ndarray]:
    """Each row's likeliest class and its probability, such that siblings go both ways and a hierarchy only one.

    `reverse` has the row of each row's other order. A model that has seen each kind of pair in one order only would
    talk itself out of right answers, so then it is held just to one direction of a hypernym.
    """
    rows, probabilities, names = np.arange(len(probabilities)), probabilities.copy(), np.array(classes)
    for column in np.flatnonzero(np.isin(names, SYMMETRIC) & knows_both_orders):
        shared = np.sqrt(probabilities[:, column] * probabilities[reverse, column])
        probabilities *= ((1 - shared) / np.maximum(1 - probabilities[:, column], 1e-12))[:, None]
        probabilities[:, column] = shared
    best, scores = probabilities.argmax(axis=1), probabilities.max(axis=1)
    is_symmetric = np.isin(names[best], SYMMETRIC)
    is_exclusive = np.isin(names[best], STORED if knows_both_orders else [HYPERNYM])
    is_weaker = (scores < scores[reverse]) | ((scores == scores[reverse]) & (rows > reverse))
    gives_way = is_exclusive & is_exclusive[reverse] & is_weaker & ~(is_symmetric & (best == best[reverse]))
    second = probabilities.argsort(axis=1)[:, -min(2, len(classes))]
    fallback = classes.index(UNRELATED) if UNRELATED in classes else second
    best = np.where(gives_way, np.where(is_symmetric[reverse], best[reverse], fallback), best)
    return best, np.where(gives_way, scores[reverse], scores)
