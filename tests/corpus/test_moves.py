"""Files move, drives go missing and relsim is upgraded. No text may be lost, doubled or parsed without need."""

import shutil

import duckdb
import pytest

from relsim import Project, RelsimError
from relsim.corpus import ingest, reading
from relsim.warehouse import code
from tests.support.parses import conllu, such_as


def sources(project):
    return sorted(project.sql("select source from occurrences")["source"])


@pytest.fixture
def old(tmp_path, write, notes):
    for name, kind in (("a", "fig"), ("b", "plum"), ("sub/c", "pear")):
        write(f"old/texts/{name}.conllu", conllu(such_as("fruit", kind)))
    project = Project(tmp_path / "old" / "p.duckdb", progress=notes)
    project.run(tmp_path / "old" / "texts", terms=write("old/terms.txt", "fig tree\n"))
    return project


@pytest.fixture
def no_parsing(monkeypatch):
    return lambda: monkeypatch.setattr(ingest, "_parse", lambda *arguments: pytest.fail("parsed again"))


@pytest.mark.parametrize("carry", [shutil.move, shutil.copytree])
def test_a_moved_or_copied_project_is_the_same_project(old, tmp_path, no_parsing, carry):
    carry(tmp_path / "old", new := tmp_path / "new")
    no_parsing()
    project = Project(new / "p.duckdb")
    assert project.build() == []
    (new / "texts" / "b.conllu").unlink()
    (new / "terms.txt").write_text("plum tree\n")
    project.run(new / "texts", terms=new / "terms.txt")
    assert sources(project) == [str(new / "texts" / name) for name in ("a.conllu", "sub/c.conllu")]
    assert project.sql("select term from term_list").rows() == [("plum tree",)]


def test_a_project_that_moved_before_it_knew_its_home_is_followed_too(old, tmp_path, no_parsing):
    with duckdb.connect(old.path) as plain:
        plain.execute("delete from settings where name = 'home'; delete from source_folders")
    shutil.move(tmp_path / "old", new := tmp_path / "new")
    (new / "texts" / "b.conllu").unlink()
    no_parsing()
    (project := Project(new / "p.duckdb")).ingest(new / "texts")
    assert sources(project) == [str(new / "texts" / name) for name in ("a.conllu", "sub/c.conllu")]


def test_a_database_that_moves_alone_keeps_its_paths_even_beside_a_folder_of_that_name(old, tmp_path, write):
    before = sources(old)
    write("new/texts/a.conllu", conllu(such_as("tool", "saw")))
    (project := Project(shutil.move(old.path, tmp_path / "new"))).build()
    assert sources(project) == before


def test_a_renamed_folder_is_not_counted_twice_and_what_it_lacks_stays(old, tmp_path, notes):
    texts = (tmp_path / "old" / "texts").rename(tmp_path / "old" / "books")
    (texts / "b.conllu").write_text(conllu(such_as("fruit", "date")))
    (texts / "sub" / "c.conllu").unlink()
    old.ingest(texts)
    assert sources(old) == [
        str(texts / "a.conllu"),
        str(texts / "b.conllu"),
        str(texts.with_name("texts") / "sub/c.conllu"),
    ]
    assert "no longer there" in notes.heard[0]


@pytest.mark.parametrize("folder", ["texts", "texts/sub"])
def test_a_folder_that_is_suddenly_empty_drops_nothing_until_asked(old, tmp_path, write, folder):
    before, emptied = sources(old), tmp_path / "old" / folder
    shutil.rmtree(emptied)
    write(f"old/{folder}/.DS_Store", "")
    with pytest.raises(RelsimError, match=f"{emptied} is empty or missing.*relsim remove"):
        old.run(tmp_path / "old" / "texts")
    assert sources(old) == before
    old.remove(emptied)
    assert sources(old) == [source for source in before if not source.startswith(str(emptied))]


def test_a_deleted_subfolder_goes_unless_it_was_given_itself(old, tmp_path, write):
    given = write("old/texts/drive/d.conllu", conllu(such_as("tool", "saw"))).parent
    shutil.rmtree(tmp_path / "old" / "texts" / "sub")
    old.ingest([given, given.parent])
    assert len(sources(old)) == 3
    shutil.rmtree(given)
    with pytest.raises(RelsimError, match="drive is empty or missing"):
        old.ingest(given.parent)


def test_after_an_upgrade_every_file_that_is_still_there_is_read_as_a_fresh_build_would(
    project, write, tmp_path, notes
):
    page, table = (
        write("docs/a.html", "<p>A bolt<sup>1</sup> is a pin."),
        write("other/t.csv", "body\nA café is open.".encode("cp1252")),
    )
    project.ingest([page.parent, gone := write("gone.txt", "It was here.")])
    project.ingest(table, encoding="cp1252", text_column="body")
    gone.unlink()
    with duckdb.connect(project.path) as plain:
        plain.execute("update sources set reader = 'earlier'; update stored_sentences set text = 'Then: ' || text")
    project.build()
    assert "2 file(s)" in notes.heard[-1] and "reads them again" in notes.heard[-1]
    project.run(page.parent)
    assert sorted(project.sql("select text from sentences")["text"]) == [
        "A bolt is a pin.",
        "A café is open.",
        "Then: It was here.",
    ]
    notes.heard.clear()
    assert project.build() == [] == notes.heard


def test_a_change_to_one_reader_leaves_the_other_formats_alone(monkeypatch):
    def identities():
        reading.reader_identity.cache_clear()
        return {format: reading.reader_identity(format) for format in ("pdf", "markdown", "html", "text", "conll")}

    before, read = identities(), code._read
    for changed, formats in (
        ("pdf/columns.py", ["pdf"]),
        ("html/furniture.py", ["markdown", "html"]),
        ("readers/characters.py", list(before)),
        ("relations/paths.py", []),
    ):
        monkeypatch.setattr(
            code, "_read", lambda file, end=changed: (read(file)[0] + b"!" * file.endswith(end), read(file)[1])
        )
        assert [format for format, identity in identities().items() if identity != before[format]] == formats
    reading.reader_identity.cache_clear()


def test_an_export_knows_the_documents_of_a_project_that_has_just_moved(old, tmp_path):
    shutil.move(tmp_path / "old", new := tmp_path / "new")
    for name in ("texts/a.conllu", "terms.txt"):
        with pytest.raises(RelsimError, match="so it is kept"):
            Project(new / "p.duckdb").export_thesaurus(new / name)


@pytest.mark.parametrize("knows_its_home", [True, False])
def test_a_copy_whose_files_have_all_changed_holds_only_its_own(old, tmp_path, knows_its_home):
    with duckdb.connect(old.path) as plain:
        plain.execute(f"delete from settings where name = 'home' and not {knows_its_home}")
    shutil.copytree(tmp_path / "old", new := tmp_path / "new")
    for file in new.rglob("*.conllu"):
        file.write_text(f"# edited\n{file.read_text()}")
    (project := Project(new / "p.duckdb")).ingest(new / "texts")
    assert sources(project) == sorted(map(str, new.rglob("*.conllu")))


def test_a_renamed_folder_whose_files_have_all_changed_is_the_same_folder(old, tmp_path):
    texts = (tmp_path / "old" / "texts").rename(tmp_path / "old" / "books")
    for file in texts.rglob("*.conllu"):
        file.write_text(f"# edited\n{file.read_text()}")
    old.ingest(texts)
    assert sources(old) == sorted(map(str, texts.rglob("*.conllu")))


def test_one_file_copied_from_a_missing_drive_costs_the_others_nothing(project, write, tmp_path):
    write("usb/texts/a.conllu", text := conllu(such_as("fruit", "fig")))
    project.ingest((other := write("usb/texts/b.conllu", conllu(such_as("tool", "saw")))).parent)
    shutil.rmtree(tmp_path / "usb")
    project.ingest((copy := write("texts/a.conllu", text)).parent)
    assert sources(project) == [str(copy), str(other)]


def test_each_table_keeps_its_own_column(project, write):
    first = write("texts/a.csv", "id,text\n1,One is here.\n")
    project.ingest(first.parent)
    project.ingest(write("texts/b.csv", "id,body\n1,Two is here.\n"), text_column="body")
    first.write_text("id,text\n1,One has changed.\n")
    project.ingest(first.parent)
    assert sorted(project.sql("select text from sentences")["text"]) == ["One has changed.", "Two is here."]
