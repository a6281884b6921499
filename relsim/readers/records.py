"""Files with a text in each record: JSON lines, CSV and Parquet."""

import csv
import json
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from pathlib import Path

from relsim.errors import RelsimError
from relsim.readers.delimited import MAX_TITLE_ROWS, OpenQuote, Row, cells_of, delimited_rows, separator_of
from relsim.readers.files import MAX_DOCUMENT, CorpusFile, TextFile, Unreadable
from relsim.readers.wrapping import Line, unwrapped

_DEFAULT_COLUMN = "text"
_ROWS_AT_ONCE = 1000


def _column_among(names: Iterable[str], wanted: str | None) -> str | None:
    names = list(names)
    wanted = wanted or _DEFAULT_COLUMN
    return wanted if wanted in names else next((n for n in names if n.strip().lower() == wanted.lower()), None)


def _no_column(path: Path, names: Iterable[str], wanted: str | None) -> Unreadable:
    some = ", ".join(name[:30] for name in islice(names, 8))
    return Unreadable(path, f"it has no column {wanted or _DEFAULT_COLUMN!r}; name one with --text-column ({some})")


def _lines_of(number: int, text: str) -> Iterator[Line]:
    if "\n" not in text:
        return iter([(number, text + "\n")])
    return unwrapped((number, line) for line in text.split("\n"))


def json_lines(file: TextFile, wanted: str | None) -> Iterator[Line]:
    names: dict[str, None] = {}
    found = False
    for number, line in file.records():
        try:
            record = json.loads(line) if line.strip() else {}
        except (ValueError, RecursionError):
            record = None
        if not isinstance(record, dict):
            if not names:
                raise Unreadable(file.path, "it is not JSON lines, which have one object on each line")
            raise RelsimError(f"{file.path}:{number} is not a JSON object.")
        names |= dict.fromkeys(record) if not found else {}
        if (column := _column_among(record, wanted)) is not None:
            found, value = True, record[column]
            for text in value if isinstance(value, list) else [value]:
                if isinstance(text, dict | list):
                    raise RelsimError(f"{file.path}:{number} has no text in {column!r}. Check --text-column.")
                # JSON can spell half of a surrogate pair, which is no text.
                yield from _lines_of(number, "" if text is None else str(text).encode(errors="replace").decode())
    if names and not found:
        raise _no_column(file.path, names, wanted)


def csv_lines(file: TextFile, wanted: str | None) -> Iterator[Line]:
    csv.field_size_limit(MAX_DOCUMENT)
    lines = ((number, line.replace("\0", " ")) for number, line in file.records())
    top = list(islice(lines, MAX_TITLE_ROWS))
    separator = separator_of([line for _, line in top], lambda names: _column_among(names, wanted))
    for at, (_, line) in enumerate(top, 1):
        if column := _column_among(names := cells_of(line, separator), wanted):
            yield from _texts(file.path, delimited_rows(chain(top[at:], lines), separator), names, names.index(column))
            return
    raise _no_column(file.path, [line.strip() for _, line in top[:1]], wanted)


def _texts(path: Path, rows: Iterator[Row], names: list[str], place: int) -> Iterator[Line]:
    try:
        for number, cells, separator in rows:
            if len(names) > 1 and any(cell.strip() for cell in cells[len(names) :]):
                raise RelsimError(f"{path}:{number} has more cells than the header.")
            if cells != names:
                yield from _lines_of(number, separator.join(cells) if len(names) == 1 else "".join(cells[place:][:1]))
    except OpenQuote as error:
        raise RelsimError(f"{path}:{error} has an open quote.") from None


def parquet_lines(file: CorpusFile) -> Iterator[Line]:
    import pyarrow
    from pyarrow import parquet

    try:
        with file.path.open("rb") as stream:
            table = parquet.ParquetFile(stream)
            if (column := _column_among(table.schema_arrow.names, file.text_column)) is None:
                raise _no_column(file.path, table.schema_arrow.names, file.text_column)
            batches = table.iter_batches(_ROWS_AT_ONCE, columns=[column])
            texts = (text for batch in batches for text in batch[0].cast(pyarrow.large_string()).to_pylist())
            for number, text in enumerate(texts, 1):
                yield from _lines_of(number, text or "")
    except (pyarrow.ArrowException, OSError, UnicodeError) as error:
        raise Unreadable(file.path, "it is damaged, is no Parquet file, or has no text in that column") from error
