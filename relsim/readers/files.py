"""Opening files, which may be compressed."""

import codecs
import hashlib
import io
import lzma
import re
import sys
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import IO

from smart_open.compression import compression_wrapper

from relsim.atomic import ARCHIVES, compression_of
from relsim.errors import RelsimError

if sys.version_info >= (3, 14):
    from compression.zstd import ZstdError
else:
    from backports.zstd import ZstdError

PARSED_FORMATS = ("conll", "vertical")
RECORD_FORMATS = ("json", "csv", "parquet")
MAX_DOCUMENT = 64_000_000  # Characters of a record, or of a file that is read whole.
MAX_BINARY = 1_000_000_000
MAX_INFLATION = 200  # Text shrinks to a quarter, and parsed text to a fifteenth.
_FREE_INFLATION = 16_000_000
_MARKS = {
    "\ufeff".encode(f"utf-{form}"): f"utf-{form.partition('-')[0]}"
    for form in ("32-le", "32-be", "16-le", "16-be", "8")
}
_UNDECODED = re.compile("[\udc80-\udcff]")
_WIDE = re.compile("(?:[^\0]\0){4}")


class Unreadable(RelsimError):
    """A document that has no text to give. In a folder, it is skipped."""

    def __init__(self, path: Path, reason: str) -> None:
        super().__init__(f"Cannot read {path}: {reason}.")
        self.reason = reason


@dataclass(frozen=True)
class CorpusFile:
    path: Path
    format: str
    encoding: str = "utf-8"  # Unless it declares its own.
    text_column: str | None = None
    is_named: bool = True  # Otherwise it was found in a folder.

    @property
    def needs_parser(self) -> bool:
        return self.format not in PARSED_FORMATS

    @cached_property
    def digest(self) -> str:
        with self.path.open("rb") as stream:
            return hashlib.file_digest(stream, "sha256").hexdigest()


def inner_suffix(path: Path) -> str:
    """The suffix under an archive's, in lower case."""
    return (path.with_suffix("") if path.suffix.lower() in ARCHIVES else path).suffix.lower()


class TextFile:
    """The lines of a file that may be compressed."""

    def __init__(self, path: Path, encoding: str, raw: IO[bytes], text: IO[str]) -> None:
        self.path, self._encoding, self._raw, self._text = path, encoding, raw, text

    @property
    def bytes_read(self) -> int:
        return self._raw.tell()

    def lines(self, limit: int = -1) -> Iterator[tuple[int, str]]:
        """Numbered lines. One of more than `limit` characters comes in several parts with one number."""
        number = 1
        while part := self._text.readline(limit):
            # Read as UTF-8, the Latin letters of UTF-16 are valid, with a null after each.
            if (not part.isascii() and _UNDECODED.search(part)) or ("\0" in part and _WIDE.search(part)):
                raise RelsimError(
                    f"{self.path}:{number} is not {self._encoding} text. "
                    "Name its encoding with --encoding, such as cp1252 or utf-16."
                )
            yield number, part
            number += part.endswith("\n")

    def records(self) -> Iterator[tuple[int, str]]:
        """Numbered lines that must be read whole."""
        for number, line in self.lines(MAX_DOCUMENT):
            if len(line) == MAX_DOCUMENT:
                raise Unreadable(self.path, f"line {number} has over {MAX_DOCUMENT:,} characters")
            yield number, line

    def whole(self) -> str:
        text = io.StringIO()
        for _, line in self.records():
            if text.write(line) and text.tell() > MAX_DOCUMENT:
                raise Unreadable(self.path, f"it has over {MAX_DOCUMENT:,} characters; split it, or save it as text")
        return text.getvalue()


@contextmanager
def _opened(path: Path) -> Iterator[tuple[IO[bytes], IO[bytes]]]:
    """The file, and its content."""
    try:
        with path.open("rb") as raw, compression_wrapper(raw, "rb", compression_of(path)) as content:
            yield raw, content
    except (OSError, EOFError, zlib.error, lzma.LZMAError, ZstdError) as error:
        raise RelsimError(f"Cannot read {path}: {getattr(error, 'strerror', None) or error}.") from error


@contextmanager
def open_text(path: Path, encoding: str) -> Iterator[TextFile]:
    """A byte order mark outranks `encoding`."""
    try:
        with _opened(path) as (_, content):
            start = content.read(4)
        encoding = next((name for mark, name in _MARKS.items() if start.startswith(mark)), encoding)
        codec = "utf-8-sig" if encoding == "utf-8" else encoding
        # Undecodable bytes are let through as surrogates, so that the error can name their line.
        with _opened(path) as (raw, content), io.TextIOWrapper(content, codec, "surrogateescape") as text:
            yield TextFile(path, encoding, raw, text)
    except UnicodeError as error:
        raise RelsimError(f"{path} is not {encoding} text. Name its encoding with --encoding.") from error


def read_bytes(path: Path, limit: int = MAX_BINARY) -> bytes:
    too_large = Unreadable(path, f"it has over {limit:,} bytes; split it")
    with _opened(path) as (_, content):
        if path.stat().st_size > limit:
            raise too_large
        whole = io.BytesIO()
        while whole.write(content.read(1 << 24)):
            if whole.tell() > limit:
                raise too_large
        return whole.getvalue()


def seekable(path: Path) -> IO[bytes]:
    """The content, which is held in memory only if the file is compressed."""
    return io.BytesIO(read_bytes(path)) if path.suffix.lower() in ARCHIVES else path.open("rb")


def check_archive(path: Path) -> None:
    """Refuse a truncated archive, or one that inflates as no text does, before any work is spent on it."""
    if path.suffix.lower() in ARCHIVES:
        with _opened(path) as (_, content):
            size = 0
            while chunk := content.read(1 << 20):
                size += len(chunk)
                _check_inflation(path, size)


def check_zip(path: Path, stream: IO[bytes]) -> None:
    _check_inflation(path, sum(member.file_size for member in zipfile.ZipFile(stream).infolist()))


def _check_inflation(path: Path, size: int) -> None:
    if size > max(_FREE_INFLATION, MAX_INFLATION * path.stat().st_size):
        raise RelsimError(f"{path} inflates to over {MAX_INFLATION} times its size. If that is meant, unpack it first.")


def canonical_encoding(name: str) -> str:
    try:
        "".encode(name)
        return codecs.lookup(name).name.removesuffix("-sig")
    except LookupError:
        raise RelsimError(f"Unknown encoding {name!r}. Try utf-8, cp1252, utf-16 or gbk.") from None
