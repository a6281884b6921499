"""Telling a corpus file's format, and which files in a folder belong to the corpus."""

import os
import re
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path

from relsim.errors import RelsimError
from relsim.text.files import CorpusFile, inner_suffix, open_text

_BY_SUFFIX = {".conllu": "conll", ".conllx": "conll", ".conll": "conll", ".vrt": "vertical", ".vert": "vertical"}
_TEXT_SUFFIXES = {"", ".txt", ".text"}
# PukWaC's files end in .xml, but few files that end so are PukWaC's. Their content decides.
_MAYBE_SUFFIXES = {".xml", ".tsv"}
_DATABASE_SUFFIXES = {".duckdb", ".wal", ".tmp"}
_ROWS = {
    "leipzig": re.compile(r"\d+\t[^\t]+"),
    "conll": re.compile(r"[\d.-]+(\t[^\t]*){7,9}"),
    "vertical": re.compile(r"([^\t]*\t){3}\d+\t\d+\t[^\t]*"),
}
_NOT_A_ROW = re.compile(r"\s*|#[^\t]*|<[^\t]*>\s*")
_LEIPZIG_TABLE = re.compile(r"(.+)-(words|sources|co_[ns]|inv_(w|so)|meta|words_pos_base|sentences_tagged)\.txt")


def find_files(paths: Iterable[Path], database: Path, encoding: str = "utf-8") -> tuple[list[CorpusFile], list[Path]]:
    """The files to read, and those in folders that are of no known kind. A named file is always read."""
    found: dict[Path, str] = {}
    skipped = []
    for path in paths:
        if not path.exists():
            raise RelsimError(f"{path} does not exist.")
        if path.is_dir():
            for file in _walk(path, database):
                if format := _format_in_folder(file, encoding):
                    found[file.resolve()] = format
                else:
                    skipped.append(file)
        elif _is_database(path, database):
            raise RelsimError(f"{path} is a database, not a text. Name it with --db.")
        elif not path.is_file():
            raise RelsimError(f"{path} is not a regular file. Save its text to a file first.")
        else:
            found[path.resolve()] = _format(path, encoding)
    return [CorpusFile(*item) for item in sorted(found.items())], skipped


def _format_in_folder(path: Path, encoding: str) -> str | None:
    suffix = inner_suffix(path)
    if not path.is_file() or suffix not in {*_BY_SUFFIX, *_TEXT_SUFFIXES, *_MAYBE_SUFFIXES}:
        return None
    if (table := _LEIPZIG_TABLE.fullmatch(path.name)) and path.with_name(f"{table[1]}-sentences.txt").exists():
        return None
    format = _format(path, encoding)
    return None if format == "text" and suffix in _MAYBE_SUFFIXES else format


def _format(path: Path, encoding: str) -> str:
    """The format that the suffix names, or else the one whose shape the first rows have."""
    if format := _BY_SUFFIX.get(inner_suffix(path)):
        return format
    rows = []
    try:
        with open_text(path, encoding) as file:
            for _, line in islice(file.lines(5000), 60):
                if not _NOT_A_ROW.fullmatch(line):
                    rows.append(line.rstrip("\n"))
    except RelsimError:
        pass  # Reading it in earnest will say what is wrong.
    shapes = (name for name, row in _ROWS.items() if sum(bool(row.fullmatch(r)) for r in rows) > 0.8 * len(rows))
    return next(shapes, "text")


def _walk(folder: Path, database: Path) -> Iterator[Path]:
    def wanted(parent: str, name: str) -> bool:
        return not name.startswith(".") and not _is_database(Path(parent, name), database)

    def fail(error: OSError) -> None:
        raise error

    for parent, folders, names in os.walk(folder, onerror=fail):
        folders[:] = sorted(name for name in folders if wanted(parent, name))
        yield from (Path(parent, name) for name in sorted(names) if wanted(parent, name))


def _is_database(path: Path, database: Path) -> bool:
    # Merely reading the open database from this process would release DuckDB's lock on it.
    return path.suffix in _DATABASE_SUFFIXES or (path.exists() and database.exists() and path.samefile(database))
