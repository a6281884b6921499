"""Which files the corpus holds, and taking them out."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from itertools import takewhile
from pathlib import Path

import polars as pl

from relsim.corpus import store
from relsim.errors import RelsimError
from relsim.progress import Progress
from relsim.warehouse.build import changing_inputs
from relsim.warehouse.connection import Warehouse


def remove(warehouse: Warehouse, paths: Sequence[Path]) -> list[str]:
    """Take out the sources at or under the paths, which need not exist any more. Returns their names."""
    roots = [path.resolve() for path in paths]
    chosen = sources_under(warehouse, roots)
    with warehouse.transaction():
        known = [*chosen.values(), *map(Path, forget_skipped(warehouse, roots))]
        for path, root in zip(paths, roots, strict=True):
            if not any(source.is_relative_to(root) for source in known):
                raise RelsimError(f"{path} is not in the corpus. The table `sources` lists what is.")
        folders = filter(under(roots), given_folders(warehouse))
        warehouse.delete("source_folders", path=list(map(str, folders)))
    take_out(warehouse, list(chosen))
    return sorted(set(map(str, chosen.values())))


def forget_deleted(warehouse: Warehouse, roots: Sequence[Path], found: Iterable[Path], progress: Progress) -> None:
    """A folder that is ingested again should give what a fresh build would, so its deleted files go.

    `found` are the files that it has now. Where a whole folder has none, it may be a drive that is not mounted.
    """
    gone = {source_id: path for source_id, path in sources_under(warehouse, roots).items() if not is_there(path)}
    if not gone:
        return
    deleted = list(dict.fromkeys(gone.values()))
    in_use = {folder for path in found for folder in path.parents}
    given = given_folders(warehouse)
    for path in deleted:
        for folder in takewhile(lambda folder: folder not in in_use, path.parents):
            if folder in given or is_there(folder):
                raise RelsimError(
                    f"{folder} is empty or missing, but the corpus has files from it, such as {path.name}. Nothing was "
                    f"removed. If it is a drive, mount it. To take its text out, run: relsim remove '{folder}'"
                )
    take_out(warehouse, list(gone))
    progress.note(f"Removed {len(deleted):,} file(s) that the folder no longer has: {_some_of(deleted)}")


def is_there(path: Path | None) -> bool:
    with suppress(OSError):  # Such as a folder that may not be entered, or a share that has gone away.
        return path is not None and path.exists()
    return False


def given_folders(warehouse: Warehouse) -> set[Path]:
    return set(map(Path, warehouse.table("source_folders")["path"]))


def remember_folders(warehouse: Warehouse, roots: Sequence[Path]) -> None:
    folders = pl.DataFrame({"path": [str(root) for root in roots if root.is_dir()]}, {"path": str}).unique()
    warehouse.append("source_folders", folders.join(warehouse.table("source_folders"), on="path", how="anti"))


def _some_of(files: list[Path]) -> str:
    return ", ".join(map(str, files[:5])) + (", ..." if len(files) > 5 else "")


def forget_skipped(warehouse: Warehouse, roots: Sequence[Path]) -> list[str]:
    listed = map(Path, warehouse.table("stored_skips")["path"])
    paths = list(map(str, filter(under(roots), listed)))
    warehouse.delete("stored_skips", path=paths)
    return paths


def sources_under(warehouse: Warehouse, roots: Sequence[Path]) -> dict[int, Path]:
    sources = ((i, Path(path)) for i, path in warehouse.table("sources", "source_id", "path").sort("path").iter_rows())
    is_under = under(roots)
    return {source_id: path for source_id, path in sources if is_under(path)}


def under(roots: Sequence[Path]) -> Callable[[Path], bool]:
    """A test that takes no longer for 10,000 named files than for one folder."""
    named = set(roots)
    return lambda path: path in named or not named.isdisjoint(path.parents)


def take_out(warehouse: Warehouse, source_ids: list[int]) -> None:
    if source_ids:
        with changing_inputs(warehouse):
            store.delete_sources(warehouse, source_ids)
            warehouse.run("delete_unused_forms")
