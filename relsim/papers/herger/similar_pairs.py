"""`similar X Y`: the pairs that are related in the same way as one pair."""

import polars as pl

from relsim.errors import unknown
from relsim.papers.herger.request import requesting
from relsim.similarity.lookup import ranked
from relsim.terms.lookup import one_pair
from relsim.warehouse.build import with_overrides
from relsim.warehouse.connection import Warehouse

PAIR_MEASURES = ("overlap", "cosine", "jaccard", "svo")


def similar_pairs(warehouse: Warehouse, x_word: str, y_word: str, measure: str, limit: int) -> pl.DataFrame:
    """The nearest candidate pairs by their patterns, or with the measure `svo` by the verbs that join them."""
    if measure not in PAIR_MEASURES:
        raise unknown("measure between pairs", measure, PAIR_MEASURES)
    pair = one_pair(warehouse, x_word, y_word)
    x, y, x_id, y_id = pair.row(0)
    if measure == "svo":
        with requesting(warehouse, pair, "requested_neighbours"):
            rows = warehouse.query("svo_neighbours", neighbours="requested_neighbours", x=x, y=y)
    elif warehouse.count("directed_pairs", x_id=x_id, y_id=y_id):
        rows = warehouse.table("pair_measures", x_id=x_id, y_id=y_id)
    else:
        with requesting(warehouse, pair, "pattern_cells"):
            features = warehouse.query("new_pair_features", cells="pattern_cells", x=x, y=y)
        with with_overrides(warehouse, "pair_overlaps", "pair_measures", compared_features=features):
            rows = warehouse.table("pair_measures", x_id=x_id, y_id=y_id)
    return ranked(rows.select("x", "y", "other_x", "other_y", measure), limit)


def model_of(measure: str) -> str:
    return "requested_neighbours" if measure == "svo" else "pattern_cells"
