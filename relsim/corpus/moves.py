"""Following files that have moved, so that nothing is parsed twice, counted twice or lost."""

import os
from collections import defaultdict
from collections.abc import Container, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

import polars as pl

from relsim.corpus import store
from relsim.corpus.sources import given_folders, is_there, under
from relsim.progress import Progress
from relsim.readers.files import CorpusFile
from relsim.warehouse.build import changing_inputs
from relsim.warehouse.connection import Warehouse

_HOME = "home"  # The setting that holds the database's folder, as it was when last written to.


def follow_project(warehouse: Warehouse) -> None:
    """If the database has been moved or copied together with its texts, take their new paths."""
    if warehouse.setting(_HOME) != (home := str(warehouse.path.resolve().parent)):
        with changing_inputs(warehouse):
            _move(warehouse, project_moves(warehouse))
            warehouse.remember(_HOME, home)


def project_moves(warehouse: Warehouse) -> dict[Path, Path]:
    """The new path of each remembered file and folder that has come along with the database."""
    database = warehouse.path.resolve()
    if not (old_home := _old_home(warehouse, database)):
        return {}
    beside = {path: there for path in _remembered(warehouse) if (there := _beside(path, old_home, database))}
    # A file that is gone from a folder goes with that folder, whose next ingest takes it out.
    folders = {folder for folder in _folders(warehouse) if is_there(beside.get(folder))}
    return {
        path: there
        for path, there in beside.items()
        if is_there(there)
        or not folders.isdisjoint(path.parents)
        or (path.is_relative_to(old_home) and not is_there(path))
    }


def _old_home(warehouse: Warehouse, database: Path) -> Path | None:
    """The folder that the database came from, if one of its texts has come too. An older format does not name it."""
    named = warehouse.setting(_HOME)
    if named == str(database.parent):
        return None
    for path, digest in _held(warehouse).items():
        for home in [Path(named)] if named else () if path.is_relative_to(database.parent) else path.parents:
            there = _beside(path, home, database)
            if there is None or there == path or not is_there(there) or not there.is_file():
                continue
            is_copy = is_there(home / database.name)
            if is_copy or (named and not is_there(path)) or CorpusFile(there, "").digest == digest:
                return home
    return None


def _beside(path: Path, old_home: Path, database: Path) -> Path | None:
    with suppress(ValueError):  # It is on another drive.
        return Path(os.path.normpath(database.parent / os.path.relpath(path, old_home)))
    return None


def follow_files(warehouse: Warehouse, roots: Sequence[Path], files: Sequence[CorpusFile], progress: Progress) -> None:
    """Take a new file for a stored one that is gone and had the same content, and their folders for the same too."""
    held = _held(warehouse)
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
    missing = [folder for folder in _folders(warehouse) if gone and not is_there(folder)]
    folders = {old: there for old, there in (_parting(*move) for move in moves.items()) if not is_there(old)}
    folders |= {old: root for old in missing for root in roots if _is_renamed(old, root, gone, new)}
    taken, is_new_root = set(moves.values()), under(roots)
    for path in sorted(set(_remembered(warehouse)) - moves.keys()) if folders else ():
        if folder := next((folder for folder in (path, *path.parents) if folder in folders), None):
            there = folders[folder] / path.relative_to(folder)
            if there not in taken and is_there(there) and (path not in held or is_new_root(there)):
                moves[path] = there
    if moves:
        with changing_inputs(warehouse):
            _move(warehouse, moves)
    if left := [
        path for path in filter(under([*folders, *missing]), gone) if path not in moves and not is_new_root(path)
    ]:
        progress.note(
            f"{len(left):,} file(s) of the corpus, such as {left[0]}, are no longer there. "
            "Their text stays until you `relsim remove` them."
        )


def _is_renamed(old: Path, root: Path, gone: Sequence[Path], new: Container[Path]) -> bool:
    """Whether a new folder stands where a missing one stood, and has most of its files' names."""
    names = [path.relative_to(old) for path in gone if old in path.parents] if old.parent == root.parent else []
    return sum(root / name in new for name in names) > len(names) / 2


def _held(warehouse: Warehouse) -> dict[Path, str]:
    return {
        Path(path): digest for path, digest in warehouse.table("sources", "path", "digest").sort("path").iter_rows()
    }


def _folders(warehouse: Warehouse) -> list[Path]:
    return sorted(given_folders(warehouse))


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
