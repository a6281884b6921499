"""Telling a corpus file's format, and which files in a folder belong to the corpus."""

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from relsim.errors import RelsimError
from relsim.readers.files import CorpusFile, inner_suffix, open_text

_SUFFIXES = {
    "conll": (".conllu", ".conllx", ".conll", ".cupt", ".conllup"),
    "vertical": (".vrt", ".vert"),
    "pdf": (".pdf",),
    "docx": (".docx", ".docm"),
    "html": (".html", ".htm", ".xhtml"),
    "markdown": (".md", ".markdown", ".mdx", ".qmd", ".rmd"),
    "json": (".jsonl", ".ndjson", ".json"),
    "csv": (".csv",),
    "parquet": (".parquet",),
}
_BY_SUFFIX = {suffix: format for format, suffixes in _SUFFIXES.items() for suffix in suffixes}
# The content of these decides. PukWaC's files end in .xml, but few files that end so are PukWaC's.
_OPEN_SUFFIXES = {"", ".txt", ".text", ".xml", ".tsv"}
_SAVE_AS = {**dict.fromkeys([".doc", ".odt", ".rtf"], "DOCX"), **dict.fromkeys([".xls", ".xlsx", ".ods"], "CSV")}
_STARTS = {"wiki": re.compile(r'<doc id="'), "json": re.compile(r'\{\s*"[^"]*"\s*:')}
_DATABASE_SUFFIXES = (".duckdb", ".duckdb.wal", ".duckdb.tmp", ".duckdb.models")
_ROWS = {
    "leipzig": re.compile(r"\d+\t[^\t]+"),
    "conll": re.compile(r"[\d.-]+(\t[^\t]*){7,9}"),
    "vertical": re.compile(r"([^\t]*\t){3}\d+\t\d+\t[^\t]*"),
}
_NOT_A_ROW = re.compile(r"\s*|#[^\t]*|<[^\t]*>\s*")
_LEIPZIG_TABLE = re.compile(r"(.+)-(words|sources|co_[ns]|inv_(w|so)|meta|words_pos_base|sentences_tagged)\.txt")


def find_files(
    paths: Iterable[Path], database: Path, encoding: str = "utf-8", text_column: str | None = None
) -> tuple[list[CorpusFile], dict[Path, str]]:
    """The files to read, and why each of the others in the folders is not read."""
    found: dict[Path, CorpusFile] = {}
    skipped = {}
    for path in sorted(paths, key=Path.is_file):
        if not path.exists():
            raise RelsimError(f"{path} does not exist.")
        if path.is_dir():
            for file in _walk(path.resolve(), database):
                if reason := _why_skipped(file):
                    skipped[file] = reason
                elif (format := _format(file, encoding, text_column)) == "text" and inner_suffix(file) == ".xml":
                    skipped[file] = "relsim reads no XML but WaCky's and WikiExtractor's"
                else:
                    format = "csv" if format == "text" and inner_suffix(file) == ".tsv" else format
                    found[file.resolve()] = CorpusFile(file.resolve(), format, encoding, text_column, is_named=False)
        elif _is_database(path, database):
            raise RelsimError(f"{path} is a database, not a text. Name it with --db.")
        elif not path.is_file():
            raise RelsimError(f"{path} is not a regular file. Save its text to a file first.")
        elif inner_suffix(path) in _SAVE_AS:
            raise RelsimError(f"Cannot read {path}: {_why_skipped(path)}.")
        else:
            found[path.resolve()] = named_file(path.resolve(), encoding, text_column)
    return [found[path] for path in sorted(found)], {path: why for path, why in skipped.items() if path not in found}


def named_file(path: Path, encoding: str, text_column: str | None) -> CorpusFile:
    return CorpusFile(path, _format(path, encoding, text_column), encoding, text_column)


def _why_skipped(path: Path) -> str | None:
    suffix = inner_suffix(path)
    if path.name.startswith((".", "~$")):
        return "it is hidden"
    if not path.is_file():
        return "it is a link to a folder; name it to read it" if path.is_dir() else "it is not a regular file"
    if not os.access(path, os.R_OK):
        return "you have no permission to read it"
    if str(path) != str(path).encode(errors="replace").decode():
        return "its name is not UTF-8; rename it"
    if suffix in _SAVE_AS:
        return f"relsim does not read {suffix} files; save it as {_SAVE_AS[suffix]}"
    if suffix not in _BY_SUFFIX and suffix not in _OPEN_SUFFIXES:
        return f"relsim does not read {suffix} files"
    if (table := _LEIPZIG_TABLE.fullmatch(path.name)) and path.with_name(f"{table[1]}-sentences.txt").exists():
        return "it is a table of a Leipzig corpus"
    return None


def _format(path: Path, encoding: str, text_column: str | None) -> str:
    """The format that the suffix names, or else the one whose shape the first rows have."""
    if format := _BY_SUFFIX.get(inner_suffix(path)):
        return format
    lines: list[str] = []
    # Reading it in earnest will say what is wrong.
    with suppress(RelsimError), open_text(path, encoding) as file:
        lines.extend(line for _, line in islice(file.lines(5000), 60))
    rows = [line.rstrip("\n") for line in lines if not _NOT_A_ROW.fullmatch(line)]
    headers = {cell.strip().strip('"').lower() for row in rows[:3] for cell in row.split("\t")}
    if inner_suffix(path) == ".tsv" and (text_column or "text").lower() in headers:
        return "csv"
    shapes = [name for name, row in _ROWS.items() if sum(bool(row.fullmatch(r)) for r in rows) > 0.8 * len(rows)]
    starts = [name for name, start in _STARTS.items() if start.match("".join(lines).lstrip())]
    return [*shapes, *starts, "text"][0]


def _walk(folder: Path, database: Path) -> Iterator[Path]:
    """The files, and the folders that are not entered."""

    def fail(error: OSError) -> None:
        raise error

    for parent, folders, names in os.walk(folder, onerror=fail):
        paths = [Path(parent, name) for name in sorted(folders + names)]
        paths = [path for path in paths if not _is_database(path, database)]
        entered = {p.name for p in paths if p.is_dir() and not p.is_symlink() and not p.name.startswith(".")}
        folders[:] = sorted(entered)
        yield from (path for path in paths if path.name not in entered)


def _is_database(path: Path, database: Path) -> bool:
    # Merely reading the open database from this process would release DuckDB's lock on it.
    is_beside = path.name in (f"{database.name}.wal", f"{database.name}.tmp", f"{database.name}.models")
    is_same = path.exists() and database.exists() and path.samefile(database)
    return is_beside or is_same or path.name.endswith(_DATABASE_SUFFIXES)
