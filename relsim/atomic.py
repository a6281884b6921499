"""Writing files for the user."""

import glob
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

from relsim.errors import RelsimError


def check_writable(path: Path, database: Path) -> None:
    if path.exists() and database.exists() and path.samefile(database):
        raise RelsimError(f"{path} is the database. Name another file to write.")
    if not path.parent.is_dir():
        raise RelsimError(f"Cannot write {path}: the folder {path.parent} does not exist.")
    if path.exists() and not path.is_file():
        raise RelsimError(f"Cannot write {path}: it is not a regular file.")


@contextmanager
def written_whole(path: Path, database: Path) -> Iterator[IO[bytes]]:
    """A stream whose content appears at `path` all at once, or not at all."""
    check_writable(path, database)
    target = path.resolve()
    draft = target.with_name(f".{target.name}.{os.getpid()}.tmp")
    try:
        _remove_abandoned(target)
        with draft.open("wb") as stream:
            yield stream
            stream.flush()
            os.fsync(stream.fileno())
        draft.replace(target)
    except OSError as error:
        raise RelsimError(f"Cannot write {path}: {error.strerror or error}.") from error
    finally:
        with suppress(OSError):
            draft.unlink()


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
