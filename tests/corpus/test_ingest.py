import gzip

import pytest

from relsim import Project, RelsimError
from relsim.corpus import ingest
from relsim.parsing import workers
from relsim.readers import shards as pieces
from tests.support.parses import conllu, farm, such_as
from tests.support.views import views


def test_a_repeated_sentence_counts_once_and_every_place_is_kept(project, write):
    b = write("b.txt", "Cats are animals.\nDogs bark. Cats are animals.\n")
    a = write("a.txt", "\n\nCats\u00a0are \t animals.\n")
    project.ingest([b, a])
    assert project.sql("select text, source from sentences order by 1").rows() == [
        ("Cats are animals.", str(a)),
        ("Dogs bark.", str(b)),
    ]
    places = "select o.source, line from occurrences o join sentences using (sentence_id) where text like 'Cats%'"
    assert sorted(project.sql(places).rows()) == [(str(a), 3), (str(b), 1), (str(b), 2)]
    assert project.sql("select count(*) from tokens").item() == 7


def test_text_is_tidied_before_it_is_parsed(project, write):
    project.ingest(write("a.txt", "The cafe\u0301\x00 is o\u00adpen.\x0c\n\x01\n" + "!" * 5000))
    words = set(project.sql("select word from tokens")["word"])
    assert {word for word in words if "!" not in word} == {"The", "café", "is", "open", "."}


def test_only_new_and_changed_files_are_parsed(project, write, tmp_path, monkeypatch):
    write("texts/a.conllu", conllu(such_as("animal", "cat")))
    write("texts/b.conllu", conllu(such_as("tool", "saw")))
    project.run(tmp_path / "texts")
    parsed = []
    parse_lines = workers.parse_lines
    monkeypatch.setattr(workers, "parse_lines", lambda lines, *rest: parsed.append(lines) or parse_lines(lines, *rest))
    project.ingest(tmp_path / "texts")
    assert parsed == [] and project.build() == []
    write("texts/b.conllu", conllu(such_as("tool", "axe")))
    project.ingest(tmp_path / "texts")
    assert [len(lines) for lines in parsed] == [4]
    assert sorted(project.sql("select text from sentences")["text"]) == ["animals such as cats", "tools such as axes"]


def test_an_interrupted_ingest_resumes_to_the_same_result(project, built_farm, monkeypatch):
    source = built_farm.path.with_suffix(".conllu")
    monkeypatch.setitem(pieces.PIECE_SIZES, "conll", 1000)
    commit, commits = ingest._commit, []

    def commit_a_few(warehouse, shard, parsed):
        commits.append(list(shard.pieces))
        if len(commits) == 4:
            raise KeyboardInterrupt
        commit(warehouse, shard, parsed)

    monkeypatch.setattr(ingest, "_commit", commit_a_few)
    with pytest.raises(KeyboardInterrupt):
        Project(project.path, workers=1).ingest(source)
    assert project.status().filter(state="unfinished")["step"].to_list() == [str(source)]
    with pytest.raises(RelsimError, match="was interrupted"):
        project.build()
    Project(project.path, workers=2).run(source)
    assert commits[4] == commits[3] == [(1, 3)]
    assert views(project) == views(built_farm)


def test_a_truncated_archive_adds_nothing_and_the_other_files_are_kept(project, write, tmp_path, monkeypatch):
    monkeypatch.setitem(pieces.PIECE_SIZES, "conll", 1000)
    write("texts/a.conllu.gz", gzip.compress(conllu(*farm() * 3).encode())[:-20])
    write("texts/b.conllu", conllu(such_as("fruit", "fig")))
    with pytest.raises(RelsimError, match=r"a\.conllu\.gz.*Nothing of it was added"):
        Project(project.path, workers=1).ingest(tmp_path / "texts")
    assert project.sql("select text from stored_sentences").rows() == [("fruits such as figs",)]
    assert project.sql("select count(*) from stored_tokens").item() == 4


def test_a_broken_sentence_is_reported_by_file_and_line(project, write, notes):
    path = write("a.conllu", conllu(such_as("fruit", "fig"), "a/X/9/dep"))
    project.ingest(path)
    assert notes.heard == [f"{path}:6: the head is not a token of the sentence. The sentence is left out."]


def test_a_database_has_one_language(project, write):
    project.ingest(write("a.conllu", conllu(such_as("fruit", "fig"))), language="de")
    with pytest.raises(RelsimError, match="holds the language 'de'"):
        project.ingest(write("b.txt", "Hello."), model="en_core_web_sm")


def test_the_folder_that_holds_the_database_can_be_ingested(project, write, tmp_path, notes):
    write("a.conllu", conllu(such_as("fruit", "fig")))
    project.run(tmp_path)
    assert project.run(tmp_path)["files"].item() == 1 and notes.heard == []


def test_a_file_that_has_left_its_folder_leaves_the_corpus(project, write, notes):
    gone = write("texts/a.conllu", conllu(such_as("fruit", "fig")))
    project.ingest(write("texts/b.conllu", conllu(such_as("tool", "saw"))).parent)
    gone.unlink()
    project.ingest(gone.parent)
    assert project.sql("select text from sentences").rows() == [("tools such as saws",)]
    assert str(gone) in notes.heard[0]


def test_a_later_file_does_not_change_the_language(project, write):
    project.run(write("a.conllu", conllu(such_as("fruit", "fig"))))
    project.run(write("b.conllu", conllu(*(f"{word}/NOUN/0/root" for word in "鱼虾牛羊猪鸡鸭鹅"))))
    assert project.relations().drop("score", "inferred").rows() == [("fig", "fruit", "hypernym")]


def test_declared_columns_are_followed_and_glue_ends_no_sentence(project, write):
    plus = "# global.columns = ID FORM UPOS HEAD DEPREL MWE\n1\tCats\tNOUN\t2\tnsubj\t*\n2\tpurr\tVERB\t0\troot\t*\n"
    glued = "<s>\nDogs\tdog\tNNS\t1\t2\tSBJ\nbark\tbark\tVBP\t2\t0\tROOT\n<g/>\n!\t!\tSENT\t3\t2\tP\n</s>\n"
    project.ingest([write("a.cupt", plus), write("b.vert", glued)])
    assert sorted(project.sql("select text from sentences")["text"]) == ["Cats purr", "Dogs bark!"]
    assert project.sql("select lemma, pos, dep from tokens where word = 'Cats'").rows() == [("Cats", "NOUN", "nsubj")]
