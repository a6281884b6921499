"""Files with a text in each record: JSON, CSV and Parquet."""

import csv
import json
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from pathlib import Path
from typing import Any

from relsim.errors import RelsimError
from relsim.readers.blocks import Block
from relsim.readers.delimited import MAX_TITLE_ROWS, OpenQuote, Row, cells_of, delimited_rows, header_among
from relsim.readers.files import MAX_DOCUMENT, CorpusFile, TextFile, Unreadable, seekable
from relsim.readers.outline import structured
from relsim.readers.plain import typed_blocks

_DEFAULT_COLUMN = "text"
_ROWS_AT_ONCE = 1000


def _column_among(names: Iterable[str], wanted: str | None) -> str | None:
    names = list(names)
    wanted = wanted or _DEFAULT_COLUMN
    return wanted if wanted in names else next((n for n in names if n.strip().lower() == wanted.lower()), None)


def _no_column(path: Path, names: Iterable[str], wanted: str | None) -> Unreadable:
    some = ", ".join(name[:30] for name in islice(names, 8))
    return Unreadable(path, f"it has no column {wanted or _DEFAULT_COLUMN!r}; name one with --text-column ({some})")


def _blocks_of(number: int, text: str) -> Iterator[Block]:
    """A record is a text of its own, whose blocks all have its number."""
    for block in structured(typed_blocks(enumerate(text.split("\n"))) if text.strip() else ()):
        block.lines = [(number, line) for _, line in block.lines]
        yield block


def _objects(file: TextFile) -> Iterator[tuple[int, dict[str, Any]]]:
    """Those of JSON lines with their lines, or else those of one JSON value with their numbers."""
    lines = ((number, line) for number, line in file.records() if line.strip())
    for count, (number, line) in enumerate(lines):
        if isinstance(value := _parsed(line), dict):
            yield number, value
        elif count:
            raise RelsimError(f"{file.path}:{number} is not a JSON object.")
        else:
            value = _parsed(line + file.whole()) if line.lstrip().startswith(("[", "{")) else None
            records = value if isinstance(value, list) else [value]
            if not all(isinstance(record, dict) for record in records):
                raise Unreadable(file.path, "it is not JSON lines, nor a JSON object or a list of them")
            yield from enumerate(records, 1)


def _parsed(text: str) -> object:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return None


def json_blocks(file: CorpusFile, content: TextFile) -> Iterator[Block]:
    wanted = file.text_column
    names: dict[str, None] = {}
    found = False
    for number, record in _objects(content):
        names |= dict.fromkeys(record) if not found else {}
        if (column := _column_among(record, wanted)) is not None:
            found, value = True, record[column]
            for text in value if isinstance(value, list) else [value]:
                if isinstance(text, dict | list):
                    raise RelsimError(f"{file.path}:{number} has no text in {column!r}. Check --text-column.")
                # JSON can spell half of a surrogate pair, which is no text.
                yield from _blocks_of(number, "" if text is None else str(text).encode(errors="replace").decode())
    if names and not found:
        raise _no_column(file.path, names, wanted)


def csv_blocks(file: CorpusFile, content: TextFile) -> Iterator[Block]:
    wanted = file.text_column
    csv.field_size_limit(MAX_DOCUMENT)
    lines = ((number, line.replace("\0", " ")) for number, line in content.records())
    top = list(islice(lines, 2 * MAX_TITLE_ROWS))
    if not (header := header_among([line for _, line in top], lambda names: _column_among(names, wanted))):
        raise _no_column(file.path, [line.strip() for _, line in top[:1]], wanted)
    at, separator = header
    names = cells_of(top[at][1], separator)
    rows = delimited_rows(chain(top[at + 1 :], lines), separator, len(names))
    yield from _texts(file.path, rows, names, names.index(_column_among(names, wanted) or ""))


def _texts(path: Path, rows: Iterator[Row], names: list[str], place: int) -> Iterator[Block]:
    try:
        for number, cells, separator in rows:
            if len(names) > 1 and any(cell.strip() for cell in cells[len(names) :]):
                raise RelsimError(f"{path}:{number} has more cells than the header.")
            if cells != names:
                yield from _blocks_of(number, separator.join(cells) if len(names) == 1 else "".join(cells[place:][:1]))
    except OpenQuote as error:
        raise RelsimError(f"{path}:{error} has an open quote.") from None


def parquet_blocks(file: CorpusFile) -> Iterator[Block]:
    import pyarrow
    from pyarrow import parquet

    try:
        with seekable(file.path) as stream:
            table = parquet.ParquetFile(stream)
            if (column := _column_among(table.schema_arrow.names, file.text_column)) is None:
                raise _no_column(file.path, table.schema_arrow.names, file.text_column)
            batches = table.iter_batches(_ROWS_AT_ONCE, columns=[column])
            texts = (text for batch in batches for text in batch[0].cast(pyarrow.large_string()).to_pylist())
            for number, text in enumerate(texts, 1):
                yield from _blocks_of(number, text or "")
    except (pyarrow.ArrowException, OSError, UnicodeError) as error:
        raise Unreadable(file.path, "it is damaged, is no Parquet file, or has no text in that column") from error
