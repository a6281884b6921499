"""Keeping an export from overwriting the user's own work."""

from pathlib import Path

from relsim.atomic import check_writable
from relsim.corpus.moves import project_moves
from relsim.errors import RelsimError
from relsim.review.sheets import protect_decisions
from relsim.warehouse.connection import Warehouse


def check_target(warehouse: Warehouse, path: Path) -> None:
    check_writable(path, warehouse.path)
    if not path.exists():
        return
    protect_decisions(warehouse, path)
    target = path.resolve()
    names = [str(target), *(str(old) for old, new in project_moves(warehouse).items() if new == target)]
    for table, what in ("sources", "a document of the corpus"), ("given_files", "a file that you have loaded"):
        if warehouse.count(table, path=names):
            raise RelsimError(f"{path} is {what}, so it is kept. Name another file, or delete that one first.")
