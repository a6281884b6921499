"""The answer to `relations`."""

import polars as pl

from relsim.errors import unknown
from relsim.readers.pairs import relation_name
from relsim.relations.constants import UNRELATED
from relsim.terms.lookup import find_term
from relsim.warehouse.connection import Warehouse


def relations(warehouse: Warehouse, word: str | None, relation: str | None, limit: int) -> pl.DataFrame:
    term_id = None if word is None else find_term(warehouse, word)[0]
    return warehouse.query("relations_of", term_id=term_id, relation=known_relation(warehouse, relation), limit=limit)


def known_relation(warehouse: Warehouse, name: str | None) -> str | None:
    if name is None:
        return None
    known = set(warehouse.query("known_relations").to_series()) - {UNRELATED}
    if relation_name(name) not in known:
        raise unknown("relation", relation_name(name), known)
    return relation_name(name)
