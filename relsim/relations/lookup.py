"""The answer to `relations`."""

import polars as pl

from relsim.errors import unknown
from relsim.relation_types import STORED_AS, TYPES, UNRELATED, relation_name
from relsim.terms.lookup import find_term
from relsim.warehouse.connection import Warehouse


def relations(warehouse: Warehouse, word: str | None, relation: str | None, limit: int) -> pl.DataFrame:
    term_id = None if word is None else find_term(warehouse, word)[0]
    return warehouse.query("relations_of", term_id=term_id, relation=known_relation(warehouse, relation), limit=limit)


def known_relation(warehouse: Warehouse, name: str | None) -> str | None:
    """The stored relation that an option names. The rows of `hyponym` are those of `hypernym`."""
    if name is None:
        return None
    known = set(warehouse.query("known_relations").to_series()) - {UNRELATED}
    if (relation := STORED_AS.get(relation_name(name), relation_name(name))) not in known:
        raise unknown("relation", name, known | {TYPES[each].aliases[0] for each in known & TYPES.keys()})
    return relation
