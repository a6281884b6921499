"""Splitting labelled pairs into training and test sets."""

from collections.abc import Iterator

import numpy as np
from sklearn.model_selection import BaseCrossValidator, StratifiedShuffleSplit


class DelexicalizedSplit(BaseCrossValidator):
    """Cut the vocabulary in half and drop the pairs that straddle the cut (Herger 2014, section 4.2.1).

    No word is then on both sides, so a model cannot score by learning that "animal" is a hypernym.
    `groups` has shape (pairs, 2): the two words of each pair.
    """

    __metadata_request__split = {"groups": True}  # noqa: RUF012

    def __init__(self, n_splits: int = 5, random_state: int = 0) -> None:
        self.n_splits = n_splits
        self.random_state = random_state

    def get_n_splits(self, X: object = None, y: object = None, groups: object = None) -> int:
        return self.n_splits

    def split(
        self, X: object, y: object = None, groups: np.ndarray | None = None
    ) -> Iterator[tuple[np.ndarray, np.ndarray]]:
        if groups is None:
            raise ValueError("groups must hold the two words of each pair")
        words, pairs = np.unique(np.asarray(groups), return_inverse=True)
        random = np.random.default_rng(self.random_state)
        for _ in range(self.n_splits):
            for_training = (random.permutation(len(words)) < len(words) / 2)[pairs.reshape(-1, 2)]
            yield np.flatnonzero(for_training.all(axis=1)), np.flatnonzero(~for_training.any(axis=1))


class LexicalizedSplit(StratifiedShuffleSplit):
    """Random stratified splits, which let a word be on both sides. A model can then score by rote."""

    def __init__(self, n_splits: int = 5, test_size: float = 0.2, random_state: int = 0) -> None:
        super().__init__(n_splits, test_size=test_size, random_state=random_state)

    def split(
        self, X: object, y: object = None, groups: np.ndarray | None = None
    ) -> Iterator[tuple[np.ndarray, np.ndarray]]:
        """`groups` is ignored, so that either splitter can be called in the same way."""
        return super().split(X, y)
