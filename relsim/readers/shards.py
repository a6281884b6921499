"""Cutting files into pieces, and packing pieces into shards.

A file's pieces depend on that file alone, so a stored piece is recognised on any later run.
A shard is what one worker parses and one transaction stores: one large piece, or several small files.
"""

from collections.abc import Container, Iterator, Mapping
from contextlib import nullcontext
from dataclasses import dataclass, field
from typing import Any

import polars as pl

from relsim.errors import RelsimError
from relsim.readers import conll
from relsim.readers.blocks import Block, Omission
from relsim.readers.files import CorpusFile, TextFile, check_archive, open_text
from relsim.readers.registry import LAID_OUT, READERS

# In characters, by what a worker must do.
PIECE_SIZES = {"text": 1_000_000, "conll": 8_000_000, "vertical": 8_000_000}
# The columns that follow source_id.
_COLUMNS: dict[str, dict[str, Any]] = {
    "lines": {"block": pl.Int32, "line": pl.Int32, "text": pl.String},
    "blocks": {
        "block": pl.Int32,
        "kind": pl.String,
        **dict.fromkeys(["depth", "table_block", "table_row", "table_column"], pl.Int32),
    },
    "links": {"block": pl.Int32, "role": pl.String, "other": pl.Int32},
    "omissions": {"reason": pl.String, "page": pl.Int32},
}


@dataclass
class Piece:
    lines: list[tuple[int | None, int, str]] = field(default_factory=list)
    blocks: list[tuple[object, ...]] = field(default_factory=list)
    links: list[tuple[int, str, int]] = field(default_factory=list)
    omissions: list[Omission] = field(default_factory=list)
    characters: int = 0
    file_bytes: int = 0
    is_laid_out: bool = False

    def add(self, block: Block) -> None:
        place = (block.place.table.number, *block.place[1:]) if block.place else (None, None, None)
        self.blocks.append((block.number, block.kind, block.depth, *place))
        self.links += [(block.number, role, other.number) for role, other in block.links]
        block.links = []  # Or a chain of them would hold the whole file in memory.
        self.add_lines(block.lines, block.number)

    def add_lines(self, lines: list[tuple[int, str]], block: int | None = None) -> None:
        self.lines += [(block, *line) for line in lines]
        self.characters += sum(len(text) for _, text in lines)


@dataclass
class Shard:
    format: str
    pieces: dict[tuple[int, int], Piece] = field(default_factory=dict)  # By source id and piece number.
    finished: list[int] = field(default_factory=list)  # The sources that end here.
    failed: dict[int, RelsimError] = field(default_factory=dict)
    characters: int = 0
    file_bytes: int = 0  # Those of the pieces that were stored before, too.

    def table(self, name: str) -> pl.DataFrame:
        """The `lines`, `blocks`, `links` or `omissions` of all pieces."""
        rows = [(source_id, *row) for (source_id, _), piece in self.pieces.items() for row in getattr(piece, name)]
        return pl.DataFrame(rows, {"source_id": pl.Int32, **_COLUMNS[name]}, orient="row")

    def take_lines(self) -> pl.DataFrame:
        """The text, which the shard then no longer holds."""
        laid_out = [source_id for (source_id, _), piece in self.pieces.items() if piece.is_laid_out]
        lines = self.table("lines").with_columns(is_laid_out=pl.col("source_id").is_in(laid_out))
        for piece in self.pieces.values():
            piece.lines = []
        return lines


def shards_of(files: Mapping[int, CorpusFile], stored: Container[tuple[int, int]] = ()) -> Iterator[Shard]:
    """The pieces of the files, by source id, less those that are `stored`."""
    for format, size in PIECE_SIZES.items():
        shard = Shard(format)
        for source_id, file in files.items():
            if ("text" if file.needs_parser else file.format) != format:
                continue
            try:
                for number, piece in enumerate(_pieces(file, size)):
                    if (source_id, number) not in stored:
                        if shard.characters >= size / 2:
                            yield shard
                            shard = Shard(format)
                        shard.pieces[source_id, number], piece.is_laid_out = piece, file.format in LAID_OUT
                        shard.characters += piece.characters
                    shard.file_bytes += piece.file_bytes
                shard.finished.append(source_id)
            except RelsimError as error:
                shard.failed[source_id] = error
        if shard.finished or shard.failed:
            yield shard


def _pieces(file: CorpusFile, size: int) -> Iterator[Piece]:
    check_archive(file.path)
    takes_text = not file.needs_parser or READERS[file.format].takes_text
    with open_text(file.path, file.encoding) if takes_text else nullcontext() as text:
        piece, start = Piece(), 0
        for unit in _units(file, text):
            if isinstance(unit, Omission):
                piece.omissions.append(unit)
            elif isinstance(unit, Block):
                piece.add(unit)
            else:
                piece.add_lines(unit)
            if piece.characters >= size:
                piece.file_bytes = (text.bytes_read if text else 0) - start
                start += piece.file_bytes
                yield piece
                piece = Piece()
        if piece.lines or piece.omissions:
            piece.file_bytes = file.path.stat().st_size - start
            yield piece


def _units(file: CorpusFile, text: TextFile | None) -> Iterator[Block | Omission | list[tuple[int, str]]]:
    """What no piece splits: a block, or the lines of a sentence that is parsed already."""
    if text and not file.needs_parser:
        yield from conll.sentences(text)
        return
    count = 0
    for unit in READERS[file.format].blocks(file, text):
        if isinstance(unit, Block):
            unit.number = count = count + 1
        yield unit
