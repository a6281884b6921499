import bz2
import gzip
import lzma

import pytest
import smart_open

from relsim import RelsimError
from relsim.readers import paragraphs, plain
from relsim.readers import shards as pieces
from relsim.readers.files import CorpusFile, open_text
from relsim.readers.formats import find_files
from relsim.readers.shards import shards_of

TEXT = "Première ligne.\n\nSecond line.\n"


def read(path, encoding="utf-8"):
    with open_text(path, encoding) as file:
        return [block.lines[0] for block in plain.text_blocks(CorpusFile(path, "text"), file)]


@pytest.mark.parametrize("suffix", ["", ".gz", ".bz2", ".xz", ".zst"])
def test_archives_are_read_like_plain_files(tmp_path, suffix):
    with smart_open.open(tmp_path / f"a.txt{suffix}", "w", encoding="utf-8") as file:
        file.write(TEXT)
    assert read(tmp_path / f"a.txt{suffix}") == [(1, "Première ligne.\n"), (3, "Second line.\n")]


@pytest.mark.parametrize("line_end", ["\r\n", "\r"])
def test_a_bom_and_other_line_ends_change_nothing(write, line_end):
    assert read(write("a.txt", "\ufeff" + TEXT.replace("\n", line_end))) == read(write("b.txt", TEXT))


@pytest.mark.parametrize(("suffix", "module"), [("gz", gzip), ("bz2", bz2), ("xz", lzma)])
def test_a_truncated_archive_is_an_error(write, suffix, module):
    with pytest.raises(RelsimError, match=f"Cannot read .*a.txt.{suffix}"):
        read(write(f"a.txt.{suffix}", module.compress(TEXT.encode())[:-9]))


def test_a_file_that_is_not_the_archive_that_its_name_says_is_an_error(write):
    with pytest.raises(RelsimError, match="Cannot read"):
        read(write("a.txt.zst", TEXT))


def test_bytes_of_another_encoding_name_the_line_and_the_option(write):
    path = write("a.txt", "Fine.\nCafé.\n".encode("cp1252"))
    with pytest.raises(RelsimError, match=r"a\.txt:2 is not utf-8 .* --encoding"):
        read(path)
    assert read(path, "cp1252")[1] == (2, "Café.\n")


@pytest.mark.parametrize("unit", ["This is one sentence. ", "word ", "字"])
def test_a_very_long_line_is_cut_without_loss(write, unit):
    text = unit * (100_000 // len(unit))
    parts = read(write("a.txt", text))
    assert sum(part.count(unit.strip()) for _, part in parts) == 100_000 // len(unit)
    assert {line for line, _ in parts} == {1}
    assert all(
        part.rstrip().endswith(unit.strip()) and len(part) <= 1.5 * paragraphs.MAX_PARAGRAPH for _, part in parts
    )


def test_a_folder_gives_its_texts_and_not_its_database_or_hidden_files(write, tmp_path):
    for name in ["b.TXT", "sub/a.conllu.gz", "wiki_00", "data", ".hidden/c.txt", "x.duckdb.wal", "photo.png"]:
        write(name, "")
    files, skipped = find_files([tmp_path, tmp_path / "b.TXT"], database=tmp_path / "data")
    assert [(file.path.name, file.format) for file in files] == [
        ("b.TXT", "text"),
        ("a.conllu.gz", "conll"),
        ("wiki_00", "text"),
    ]
    assert [file.name for file in skipped] == [".hidden", "photo.png"]


def test_small_files_share_a_shard_and_stored_pieces_are_left_out(write, monkeypatch):
    monkeypatch.setitem(pieces.PIECE_SIZES, "text", 20)
    texts = {1: "ab\n", 2: "cd\n", 3: "0123456789\n" * 6}
    files = {i: CorpusFile(write(f"{i}.txt", text), "text") for i, text in texts.items()}
    shards = list(shards_of(files, stored={(3, 1)}))
    assert [(list(shard.pieces), shard.finished) for shard in shards] == [
        ([(1, 0), (2, 0), (3, 0)], [1, 2]),
        ([(3, 2)], [3]),
    ]
