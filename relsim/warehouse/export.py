"""Writing files for the user."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

from relsim.errors import RelsimError


@contextmanager
def written_whole(path: Path, database: Path) -> Iterator[IO[bytes]]:
    """A stream whose content appears at `path` all at once, or not at all."""
    if path.exists() and path.samefile(database):
        raise RelsimError(f"{path} is the database. Name another file to write.")
    if not path.parent.is_dir():
        raise RelsimError(f"Cannot write {path}: the folder {path.parent} does not exist.")
    if path.exists() and not path.is_file():
        raise RelsimError(f"Cannot write {path}: it is not a regular file.")
    target = path.resolve()
    draft = target.with_name(f".{target.name}.{os.getpid()}.tmp")
    try:
        with draft.open("wb") as stream:
            yield stream
        draft.replace(target)
    except OSError as error:
        raise RelsimError(f"Cannot write {path}: {error.strerror or error}.") from error
    finally:
        with suppress(OSError):
            draft.unlink()
