"""Opening text files, which may be compressed."""

import codecs
import hashlib
import io
import lzma
import re
import sys
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import IO

from smart_open.compression import compression_wrapper

from relsim.errors import RelsimError

if sys.version_info >= (3, 14):
    from compression.zstd import ZstdError
else:
    from backports.zstd import ZstdError

_ARCHIVES = {".gz", ".bz2", ".xz", ".zst"}
PLAIN_FORMATS = ("text", "leipzig")
_UNDECODED = re.compile("[\udc80-\udcff]")


@dataclass(frozen=True)
class CorpusFile:
    path: Path
    format: str  # text, leipzig, conll or vertical

    @property
    def needs_parser(self) -> bool:
        return self.format in PLAIN_FORMATS

    def digest(self) -> str:
        with self.path.open("rb") as stream:
            return hashlib.file_digest(stream, "sha256").hexdigest()


def inner_suffix(path: Path) -> str:
    """The suffix under an archive's, in lower case."""
    return (path.with_suffix("") if path.suffix.lower() in _ARCHIVES else path).suffix.lower()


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
            if not part.isascii() and _UNDECODED.search(part):
                raise RelsimError(
                    f"{self.path}:{number} is not {self._encoding} text. "
                    "Name its encoding with --encoding, such as cp1252 or utf-16."
                )
            yield number, part
            number += part.endswith("\n")


@contextmanager
def open_text(path: Path, encoding: str) -> Iterator[TextFile]:
    codec = "utf-8-sig" if encoding == "utf-8" else encoding
    compression = path.suffix.lower() if path.suffix.lower() in _ARCHIVES else "disable"
    try:
        with (
            path.open("rb") as raw,
            # Undecodable bytes are let through as surrogates, so that the error can name their line.
            io.TextIOWrapper(compression_wrapper(raw, "rb", compression), codec, "surrogateescape") as text,
        ):
            yield TextFile(path, encoding, raw, text)
    except UnicodeError as error:
        raise RelsimError(f"{path} is not {encoding} text. Name its encoding with --encoding.") from error
    except (OSError, EOFError, zlib.error, lzma.LZMAError, ZstdError) as error:
        raise RelsimError(f"Cannot read {path}: {getattr(error, 'strerror', None) or error}.") from error


def canonical_encoding(name: str) -> str:
    try:
        "".encode(name)
        return codecs.lookup(name).name.removesuffix("-sig")
    except LookupError:
        raise RelsimError(f"Unknown encoding {name!r}. Try utf-8, cp1252, utf-16 or gbk.") from None
