"""Clustering a word's neighbours into its senses."""

import polars as pl

from relsim.learn.chinese_whispers import ChineseWhispers
from relsim.learn.matrix import sparse
from relsim.terms.lookup import find_term
from relsim.warehouse.connection import Warehouse

_SENSE_NODES, _SENSE_REACH = 100, 20


def senses(warehouse: Warehouse, word: str, pos: str | None) -> pl.DataFrame:
    """`term, sense, neighbour, rank`: the term's nearest neighbours, clustered by the edges among themselves."""
    term_id, term, pos = find_term(warehouse, word, pos)
    neighbours = warehouse.query("similar_terms", term=term, pos=pos, limit=_SENSE_NODES)
    edges = warehouse.query("ego_network", term_id=term_id, size=_SENSE_NODES, reach=_SENSE_REACH)
    found = ChineseWhispers(strategy="top").fit_predict(sparse(edges, (len(neighbours),) * 2))
    rows = neighbours.select("term", pl.Series("sense", found + 1), "neighbour", "rank")
    # A neighbour that is like none of the others is no sense of its own.
    return rows.filter(pl.len().over("sense") > 1).sort("sense", "rank")
