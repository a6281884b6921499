"""Keeping an export from overwriting the user's own work."""

from pathlib import Path

from relsim.atomic import check_writable
from relsim.errors import RelsimError
from relsim.review.sheets import protect_decisions
from relsim.warehouse.connection import Warehouse

# The tables that remember a file of the user's, and what that file is.
_GIVEN = {"sources": ("path", "a document of the corpus"), "labels": ("source", "a file of labels")}
_GIVEN |= {"term_list": ("source", "a list of terms"), "seeds": ("source", "a file of seeds")}


def check_target(warehouse: Warehouse, path: Path) -> None:
    check_writable(path, warehouse.path)
    if not path.exists():
        return
    protect_decisions(warehouse, path)
    for table, (column, what) in _GIVEN.items():
        if warehouse.count(table, **{column: str(path.resolve())}):
            raise RelsimError(f"{path} is {what}, so it is kept. Name another file, or delete that one first.")
