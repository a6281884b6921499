"""Cutting files into pieces, and packing pieces into shards.

A file's pieces depend on that file alone, so a stored piece is recognised on any later run.
A shard is what one worker parses and one transaction stores: one large piece, or several small files.
"""

from collections.abc import Container, Iterable, Iterator, Mapping
from contextlib import nullcontext
from dataclasses import dataclass, field

import polars as pl

from relsim.errors import RelsimError
from relsim.readers import conll, docx, html, markdown, pdf, plain, records
from relsim.readers.files import CorpusFile, TextFile, check_archive, open_text
from relsim.readers.wrapping import Line

# In characters, by what a worker must do. Changing a size needs a migration that deletes the incomplete sources.
PIECE_SIZES = {"text": 1_000_000, "conll": 8_000_000, "vertical": 8_000_000}
_BINARY_READERS = {"pdf": pdf.pdf_lines, "docx": docx.docx_lines, "parquet": records.parquet_lines}
_RECORD_READERS = {"json": records.json_lines, "csv": records.csv_lines}
_TEXT_READERS = {
    "text": plain.text_lines,
    "leipzig": plain.leipzig_lines,
    "wiki": plain.wiki_lines,
    "html": html.html_lines,
    "markdown": markdown.markdown_lines,
}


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
            if ("text" if file.needs_parser else file.format) != format:
                continue
            try:
                for number, (lines, characters, file_bytes) in enumerate(_pieces(file, encoding, size)):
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


def _pieces(file: CorpusFile, encoding: str, size: int) -> Iterator[tuple[list[Line], int, int]]:
    """Each piece's lines, their length, and how many bytes of the file they took."""
    check_archive(file.path)
    with nullcontext() if file.format in _BINARY_READERS else open_text(file.path, encoding) as text:
        lines: list[Line] = []
        characters = start = 0
        for unit in _units(file, text):
            lines += unit
            characters += sum(len(line) for _, line in unit)
            if characters >= size:
                end = text.bytes_read if text else 0
                yield lines, characters, end - start
                lines, characters, start = [], 0, end
        if lines:
            yield lines, characters, file.path.stat().st_size - start


def _units(file: CorpusFile, text: TextFile | None) -> Iterable[list[Line]]:
    if text is None:
        return plain.paragraphs(_BINARY_READERS[file.format](file))
    if file.format in _RECORD_READERS:
        return plain.paragraphs(_RECORD_READERS[file.format](text, file.text_column))
    return plain.paragraphs(_TEXT_READERS[file.format](text)) if file.needs_parser else conll.sentences(text)
