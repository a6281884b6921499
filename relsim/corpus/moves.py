"""Following files that have moved, so that nothing is parsed twice, counted twice or lost."""

import os
from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

import polars as pl

from relsim.corpus import store
from relsim.corpus.sources import is_there
from relsim.progress import Progress
from relsim.readers.files import CorpusFile
from relsim.warehouse.build import changing_inputs
from relsim.warehouse.connection import Warehouse

_HOME = "home"  # The setting that holds the database's folder, as it was when last written to.


def follow_project(warehouse: Warehouse) -> None:
    """If the database has been moved or copied together with its texts, take their new paths."""
    old, new = warehouse.setting(_HOME), warehouse.path.resolve().parent
    if old != str(new):
        with changing_inputs(warehouse):
            if old:
                _move(warehouse, _project_moves(warehouse, Path(old), new))
            warehouse.remember(_HOME, str(new))


def _project_moves(warehouse: Warehouse, old_home: Path, new_home: Path) -> dict[Path, Path]:
    beside = {}
    for path in _remembered(warehouse):
        with suppress(ValueError):  # It is on another drive.
            beside[path] = Path(os.path.normpath(new_home / os.path.relpath(path, old_home)))
    has_come_along = any(
        (there := beside.get(Path(path), Path(path))) != Path(path)
        and is_there(there)
        and (not is_there(Path(path)) or CorpusFile(there, "").digest == digest)
        for path, digest in warehouse.table("sources", "path", "digest").iter_rows()
    )
    if not has_come_along:
        return {}
    # A file that is gone from a folder goes with that folder, whose next ingest takes it out.
    folders = {Path(path) for path in warehouse.table("source_folders")["path"] if is_there(beside.get(Path(path)))}
    return {
        path: there
        for path, there in beside.items()
        if is_there(there)
        or not folders.isdisjoint(path.parents)
        or (path.is_relative_to(old_home) and not is_there(path))
    }


def follow_files(warehouse: Warehouse, files: Sequence[CorpusFile], progress: Progress) -> None:
    """Take a new file for a stored one that is gone and had the same content, and their folders for the same too."""
    held = {
        Path(path): digest for path, digest in warehouse.table("sources", "path", "digest").sort("path").iter_rows()
    }
    new = {file.path: file for file in files if file.path not in held}
    gone = [path for path in held if not is_there(path)] if new else []
    with_content = defaultdict(list)
    for path in gone:
        with_content[held[path]].append(path)
    moves = {}
    for path, file in new.items():
        if same := with_content.get(file.digest):
            same.remove(old := next((old for old in same if old.name == path.name), same[0]))
            moves[old] = path
    folders = {old: there for old, there in (_parting(*move) for move in moves.items()) if not is_there(old)}
    taken, left = set(moves.values()), []
    for path in sorted(set(_remembered(warehouse)) - moves.keys()) if folders else ():
        if folder := next((folder for folder in (path, *path.parents) if folder in folders), None):
            there = folders[folder] / path.relative_to(folder)
            is_whole_project = warehouse.path.resolve().is_relative_to(folders[folder])
            if there not in taken and (is_whole_project or is_there(there)):
                moves[path] = there
            elif path in held:
                left.append(path)
    if moves:
        with changing_inputs(warehouse):
            _move(warehouse, moves)
    if left:
        progress.note(
            f"{len(left):,} file(s), such as {left[0]}, are gone and did not move with the rest. "
            "Their text stays until you `relsim remove` them."
        )


def _parting(old: Path, new: Path) -> tuple[Path, Path]:
    """The two paths, less the end that they share."""
    while old.name == new.name and old.name:
        old, new = old.parent, new.parent
    return old, new


def _remembered(warehouse: Warehouse) -> list[Path]:
    return [path for path in map(Path, warehouse.query("remembered_paths")["path"]) if path.is_absolute()]


def _move(warehouse: Warehouse, moves: Mapping[Path, Path]) -> None:
    sources = warehouse.table("sources", "source_id", "path")
    renamed = {str(old): str(new) for old, new in moves.items() if old != new}
    # The corpus may have both the old path and the new one.
    staying = set(sources["path"]) - renamed.keys()
    store.delete_sources(warehouse, [id for id, path in sources.iter_rows() if renamed.get(path) in staying])
    warehouse.run("move_paths", moves=pl.DataFrame(list(renamed.items()), {"old": str, "new": str}, orient="row"))
