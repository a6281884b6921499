"""The language of a database's corpus."""

from relsim.languages import Language, language
from relsim.warehouse.connection import Warehouse


def language_of(warehouse: Warehouse) -> Language:
    return language(warehouse.setting("language"))
