import gzip
import io
import zipfile

import pytest

from relsim import RelsimError
from relsim.readers import paragraphs
from tests.support.parses import conllu


def test_a_list_of_two_thousand_nouns_gives_pairs_in_proportion(project, write):
    nouns = ["".join(chr(97 + int(digit)) for digit in f"{i:04}") for i in range(2000)]
    items = " ".join(f"{noun}:{noun}/NOUN/4/conj" for noun in nouns)
    project.run(write("a.conllu", conllu(f"pets/NOUN/0/ROOT such/ADJ/3/amod as/ADP/1/prep cats/NOUN/3/pobj {items}")))
    assert project.sql("select count(*) from relations where y = 'pet'").item() == 2001
    assert project.sql("select count(*) from path_counts").item() < 6 * 2001


def test_a_long_run_of_punctuation_is_kept_in_short_tokens(project, write):
    project.run(write("a.txt", "Cats are animals.\n" + "!?" * 50_000))
    assert (
        project.sql("select sum(length(text) - length(replace(text, '!', ''))) from stored_sentences").item() == 50_000
    )
    assert project.sql("select max(length(word)) from tokens").item() <= 40


def test_a_huge_record_is_cut_like_a_huge_line():
    text = "A short sentence. " * 20_000
    parts = [part for ((_, part),) in paragraphs.paragraphs([(1, text + "\n")])]
    assert " ".join(parts).split() == text.split() and max(map(len, parts)) <= 1.5 * paragraphs.MAX_PARAGRAPH + 1


def zipped(text):
    with zipfile.ZipFile(stream := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("word/document.xml", text)
    return stream.getvalue()


@pytest.mark.parametrize(("name", "pack"), [("a.txt.gz", gzip.compress), ("a.docx", zipped)])
def test_an_archive_that_inflates_a_thousandfold_is_refused(project, write, name, pack):
    with pytest.raises(RelsimError, match="inflates to over 200 times"):
        project.ingest(write(name, pack(b"a " * 10_000_000)))


@pytest.mark.parametrize(("name", "pack"), [("a.tsv.gz", gzip.compress), ("a.xlsx", zipped)])
def test_so_is_such_a_file_of_labels(farm_project, write, name, pack):
    with pytest.raises(RelsimError, match="inflates to over 200 times"):
        farm_project.labels(write(name, pack(b"a\tb\tc\n" * 4_000_000)))
