"""Cutting files into pieces, and packing pieces into shards.

A file's pieces depend on that file alone, so a stored piece is recognised on any later run.
A shard is what one worker parses and one transaction stores: one large piece, or several small files.
"""

from collections.abc import Container, Iterable, Iterator, Mapping
from dataclasses import dataclass, field

import polars as pl

from relsim.errors import RelsimError
from relsim.text import conll, plain
from relsim.text.files import CorpusFile, open_text

# In characters. Changing a size needs a migration that deletes the incomplete sources.
PIECE_SIZES = {"text": 1_000_000, "leipzig": 1_000_000, "conll": 8_000_000, "vertical": 8_000_000}
_UNITS = {"text": plain.paragraphs, "leipzig": plain.paragraphs, "conll": conll.blocks, "vertical": conll.blocks}
Line = tuple[int, str]


@dataclass
class Shard:
    format: str
    pieces: dict[tuple[int, int], list[Line]] = field(default_factory=dict)  # By source id and piece number.
    finished: list[int] = field(default_factory=list)  # The sources that end here.
    failed: dict[int, RelsimError] = field(default_factory=dict)
    characters: int = 0
    file_bytes: int = 0
    resumed_bytes: int = 0

    def lines(self) -> pl.DataFrame:
        rows = [(source_id, *line) for (source_id, _), lines in self.pieces.items() for line in lines]
        return pl.DataFrame(rows, {"source_id": pl.Int32, "line": pl.Int32, "text": pl.String}, orient="row")


def shards_of(files: Mapping[int, CorpusFile], encoding: str, stored: Container[tuple[int, int]]) -> Iterator[Shard]:
    """The pieces of the files, by source id, less those that are `stored`."""
    for format, size in PIECE_SIZES.items():
        shard = Shard(format)
        for source_id, file in files.items():
            if file.format != format:
                continue
            try:
                for number, (lines, characters, file_bytes) in enumerate(_pieces(file, encoding)):
                    if (source_id, number) in stored:
                        shard.resumed_bytes += file_bytes
                        continue
                    if shard.characters >= size / 2:
                        yield shard
                        shard = Shard(format)
                    shard.pieces[source_id, number] = lines
                    shard.characters += characters
                    shard.file_bytes += file_bytes
                shard.finished.append(source_id)
            except RelsimError as error:
                shard.failed[source_id] = error
        if shard.finished or shard.failed:
            yield shard


def _pieces(file: CorpusFile, encoding: str) -> Iterator[tuple[list[Line], int, int]]:
    """Each piece's lines, their length, and how many bytes of the file they took."""
    with open_text(file.path, encoding) as text:
        lines: list[Line] = []
        characters = start = 0
        units: Iterable[list[Line]] = _UNITS[file.format](text)
        for unit in units:
            lines += unit
            characters += sum(len(line) for _, line in unit)
            if characters >= PIECE_SIZES[file.format]:
                yield lines, characters, text.bytes_read - start
                lines, characters, start = [], 0, text.bytes_read
        if lines:
            yield lines, characters, text.bytes_read - start
