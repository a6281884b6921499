"""Choosing a relation for both orders of a pair, so that the two agree."""

import numpy as np

_HIERARCHIES = ("hypernym", "meronym")


def reconciled(
    chances: np.ndarray, reverse: np.ndarray, classes: list[str], *, knows_both_orders: bool = True
) -> tuple[np.ndarray, np.ndarray]:
    """Each row's likeliest class and its chance, such that siblings go both ways and a hierarchy only one.

    `reverse` has the row of each row's other order. A model that has seen each kind of pair in one order only would
    talk itself out of right answers, so then it is held just to one direction of a hypernym.
    """
    rows, chances, names = np.arange(len(chances)), chances.copy(), np.array(classes)
    if knows_both_orders and "cohyponym" in classes:
        column = classes.index("cohyponym")
        shared = np.sqrt(chances[:, column] * chances[reverse, column])
        chances *= ((1 - shared) / np.maximum(1 - chances[:, column], 1e-12))[:, None]
        chances[:, column] = shared
    best, scores = chances.argmax(axis=1), chances.max(axis=1)
    is_sibling = names[best] == "cohyponym"
    is_exclusive = np.isin(names[best], [*_HIERARCHIES, "cohyponym"] if knows_both_orders else ["hypernym"])
    is_weaker = (scores < scores[reverse]) | ((scores == scores[reverse]) & (rows > reverse))
    gives_way = is_exclusive & is_exclusive[reverse] & is_weaker & ~(is_sibling & is_sibling[reverse])
    second = chances.argsort(axis=1)[:, -min(2, len(classes))]
    fallback = classes.index("unrelated") if "unrelated" in classes else second
    best = np.where(gives_way, np.where(is_sibling[reverse], best[reverse], fallback), best)
    return best, np.where(gives_way, scores[reverse], scores)
