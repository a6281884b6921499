"""The measures of Sun et al. 2013: ds, the similarity by each relation, their fusion FUSE, and two baselines."""

import json
from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path

import numpy as np
import polars as pl
from scipy.sparse import csr_array, hstack

from relsim.learn.matrix import sparse_rows
from relsim.learn.nearest import unit_rows
from relsim.learn.products import row_products
from relsim.relation_types import HOLONYM, HYPERNYM, HYPONYM, MERONYM
from relsim.similarity.components import Components
from relsim.similarity.constants import WORD_CLASSES
from relsim.similarity.lookup import FusedMeasure
from relsim.similarity.score import fused_scores
from relsim.terms.lookup import term_table
from relsim.warehouse.connection import Warehouse

SIBLING = "sibling"  # The paper's name for a cohyponym, which its views keep.
RELATIONS = (SIBLING, HYPONYM, HYPERNYM, MERONYM, HOLONYM)
FUSE_COMPONENTS = ("ds", *(f"rs_{relation}" for relation in RELATIONS))
FUSE_WEIGHTS_FILE = Path(__file__).with_name("fuse_weights.json")  # From training/similarity_weights.py.


class SunComponents(Components):
    """Our components and the paper's. `share` keeps only that share of the bootstrap's instances, the strongest."""

    def __init__(self, warehouse: Warehouse, left: np.ndarray, right: np.ndarray, share: float = 1.0) -> None:
        super().__init__(warehouse, left, right)
        self._share = share

    def _makers(self) -> dict[str, Callable[[], np.ndarray]]:
        return {
            **super()._makers(),
            **{f"rs_{relation}": partial(self._relation_similarity, relation) for relation in RELATIONS},
            "ds": partial(self._cosines, "window_cells", self._left, self._right),
            "lin98": self._lin,
            "jcs": self._joint_cosine,
        }

    @cached_property
    def _relation_words(self) -> pl.DataFrame:
        count = int(self._warehouse.params()["relation_words"])
        return self._warehouse.query("relation_words", terms=term_table(self._term_ids), count=count, share=self._share)

    def _relation_similarity(self, relation: str) -> np.ndarray:
        """Equation 1 of Sun et al. 2013: the mean of the ds that are not zero between the two terms' relation words."""
        words = self._relation_words.filter(relation=relation)
        pairs = pl.DataFrame({"left": self._left, "right": self._right}).cast(pl.Int32).with_row_index("pair")
        for side in ("left", "right"):
            pairs = pairs.join(
                words.select(pl.col("term_id").alias(side), pl.col("word_id").alias(f"{side}_word")), on=side
            )
        pairs = pairs.sort("left_word", "right_word", "pair")
        ds = self._cosines("window_cells", pairs["left_word"].to_numpy(), pairs["right_word"].to_numpy())
        sums, counts = (np.bincount(pairs["pair"].to_numpy(), weights, len(self._left)) for weights in (ds, ds > 0))
        return sums / np.maximum(counts, 1)

    def _joint_rows(self, weight: str) -> csr_array:
        """Window contexts and relation words in one matrix of positive PMI."""
        cells = self._warehouse.query("relation_associations", terms=term_table(self._term_ids), share=self._share)
        relations = sparse_rows(cells.select("row", "column", value=weight).filter(pl.col("value") > 0), self._size)
        return hstack([self._rows("window_cells", self._term_ids), relations], format="csr")

    def _lin(self) -> np.ndarray:
        """Lin 1998: the share of two terms' information that lies in the features which both have."""
        rows = self._joint_rows("by_count")
        totals, signs = rows.sum(axis=1), rows.sign()
        shared = row_products(rows, self._left, self._right, signs) + row_products(signs, self._left, self._right, rows)
        return shared / np.maximum(totals[self._left] + totals[self._right], 1e-30)

    def _joint_cosine(self) -> np.ndarray:
        return row_products(unit_rows(self._joint_rows("by_patterns")), self._left, self._right)


MEASURES = {
    "fuse": FusedMeasure(
        ("window_features", "bootstrap"),
        partial(fused_scores, SunComponents, json.loads(FUSE_WEIGHTS_FILE.read_bytes())),
    ),
    "ds": FusedMeasure(
        ("window_features",), partial(fused_scores, SunComponents, {"ds": dict.fromkeys(WORD_CLASSES.values(), 1.0)})
    ),
}
