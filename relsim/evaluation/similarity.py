"""`evaluate similarity`: word similarity against people's scores."""

import numpy as np
import polars as pl

from relsim.learn.significance import correlation
from relsim.similarity.lookup import FusedMeasure
from relsim.terms.lookup import resolve_pairs
from relsim.warehouse.connection import Warehouse


def evaluate_similarity(warehouse: Warehouse, pairs: pl.DataFrame, measure: FusedMeasure) -> pl.DataFrame:
    """One row: `spearman, pairs, covered`. A pair with an unknown word scores 0."""
    any_pos = pl.lit(None, pl.String)
    untagged = resolve_pairs(warehouse, pairs.with_columns(x_pos=any_pos, y_pos=any_pos))
    pairs = resolve_pairs(warehouse, pairs).with_columns(
        pl.col(side).fill_null(untagged[side]) for side in ("x_id", "y_id")
    )
    is_known = (pairs["x_id"].is_not_null() & pairs["y_id"].is_not_null()).to_numpy()
    scores = np.zeros(len(pairs))
    scores[is_known] = measure.scores(warehouse, pairs.filter(is_known))["score"].to_numpy()
    return pl.DataFrame(
        {"spearman": correlation(pairs["gold"].to_numpy(), scores), "pairs": len(pairs), "covered": is_known.sum()}
    )
