"""Knowing when an upgrade has changed how a file is read."""

import hashlib
from functools import cache
from importlib.metadata import version
from pathlib import Path

import polars as pl

from relsim.corpus.sources import is_there
from relsim.languages import reader_words
from relsim.progress import Progress
from relsim.readers.registry import READERS
from relsim.warehouse.code import digest_of_files, files_behind
from relsim.warehouse.connection import Warehouse
from relsim.warehouse.files import PACKAGE

_FOLDERS = (PACKAGE / "readers", PACKAGE / "parsing")


@cache
def reader_identity(format: str) -> str:
    """A digest of the code, the words and the libraries between a file of this format and its parsed sentences."""
    reader = READERS.get(format)
    modules = ["relsim.parsing.workers", *([reader.module] if reader else [])]
    files = [file for file in files_behind(*modules) if any(map(Path(file).is_relative_to, _FOLDERS))]
    rest = format, reader_words(), [version(library) for library in (reader.libraries if reader else ())]
    return hashlib.sha256(digest_of_files(files) + repr(rest).encode()).hexdigest()[:12]


def outdated_sources(warehouse: Warehouse) -> pl.DataFrame:
    """The rows of `sources` that another release read, and whose files are still there."""
    sources = warehouse.table("sources", complete=True).sort("path")
    rows = sources.select("path", "format", "reader").iter_rows()
    is_outdated = [reader != reader_identity(format or "") and is_there(Path(path)) for path, format, reader in rows]
    return sources.filter(pl.Series(is_outdated, dtype=pl.Boolean))


def note_outdated(warehouse: Warehouse, progress: Progress) -> None:
    if len(outdated := outdated_sources(warehouse)):
        progress.note(
            f"{len(outdated):,} file(s), such as {outdated['path'][0]}, were read by another release of relsim. "
            "`relsim run` on the corpus reads them again."
        )
