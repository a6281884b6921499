"""Writing files for the user."""

import glob
import os
import shutil
import stat
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

from relsim.errors import RelsimError

ARCHIVES = {".gz", ".bz2", ".xz", ".zst"}


def check_writable(path: Path, database: Path) -> None:
    if path.exists() and database.exists() and path.samefile(database):
        raise RelsimError(f"{path} is the database. Name another file to write.")
    if not path.parent.is_dir():
        raise RelsimError(f"Cannot write {path}: the folder {path.parent} does not exist.")
    if path.exists() and not path.is_file():
        raise RelsimError(f"Cannot write {path}: it is not a regular file.")
    if path.exists() and not path.stat().st_mode & 0o222:
        raise RelsimError(f"Cannot write {path}: it is read-only.")


@contextmanager
def written_whole(path: Path, database: Path) -> Iterator[IO[bytes]]:
    """A stream whose content appears at `path` all at once, or not at all. A name such as x.gz compresses it."""
    check_writable(path, database)
    target = path.resolve()
    draft = target.with_name(f".{target.name}.{os.getpid()}.tmp")
    try:
        _remove_abandoned(target)
        # Those who may not read the old file may not read its draft either.
        draft.touch(0o600 if target.exists() else 0o666)
        with draft.open("wb") as raw, _compressing(raw, path) as stream:
            yield stream
        with draft.open("ab") as raw:
            os.fsync(raw.fileno())
        if target.exists():
            _copy_permissions(target, draft)
        draft.replace(target)
    except OSError as error:
        raise RelsimError(f"Cannot write {path}: {error.strerror or error}.") from error
    finally:
        with suppress(OSError):
            draft.unlink()


@contextmanager
def _compressing(raw: IO[bytes], path: Path) -> Iterator[IO[bytes]]:
    if path.suffix.lower() not in ARCHIVES:
        yield raw
        return
    from smart_open.compression import compression_wrapper

    # Polars writes straight to a stream's file, past any compressor.
    with tempfile.TemporaryFile(dir=path.parent) as plain:
        yield plain
        plain.seek(0)
        with compression_wrapper(raw, "wb", compression_of(path)) as compressed:
            shutil.copyfileobj(plain, compressed)


def compression_of(path: Path) -> str:
    """As smart_open names it."""
    return path.suffix.lower() if path.suffix.lower() in ARCHIVES else "disable"


def _copy_permissions(old: Path, new: Path) -> None:
    before = old.stat()
    mode = stat.S_IMODE(before.st_mode)
    if new.stat().st_gid != before.st_gid:
        try:
            shutil.chown(new, group=before.st_gid)
        except PermissionError:
            mode &= ~stat.S_IRWXG  # Or another group would get the old one's rights.
    new.chmod(mode)


def _remove_abandoned(target: Path) -> None:
    """The drafts of exports that were killed."""
    import psutil

    for draft in target.parent.glob(f".{glob.escape(target.name)}.*.tmp"):
        if (writer := draft.suffixes[-2][1:]).isdigit() and not psutil.pid_exists(int(writer)):
            draft.unlink(missing_ok=True)


def check_suffix(path: Path, *suffixes: str) -> str:
    if path.suffix.lower() not in suffixes:
        raise RelsimError(f"Cannot tell the format of {path}. End the name with {' or '.join(suffixes)}.")
    return path.suffix.lower()
