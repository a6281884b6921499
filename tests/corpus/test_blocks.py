from relsim import Project
from relsim.readers import shards
from tests.support.manuals import MANUALS


def test_blocks_join_to_sentences_and_give_terms_with_their_definitions(project, write):
    write("docs/b.txt", "Gasket: a flat seal. It is cut from cork.")
    project.ingest(write("docs/a.html", MANUALS["a.html"]).parent)
    defined = (
        "select term, definition from blocks join sentences using (sentence_id) where term is not null order by all"
    )
    assert project.sql(defined).rows() == [
        ("Gasket", "It is cut from cork."),
        ("Gasket", "a flat seal."),
        ("impeller", "A rotor that moves the fluid."),
    ]
    items = project.sql("select text, depth, lead_in, heading, line from blocks where kind = 'item' order by block")
    assert items.rows() == [
        ("rotary pumps", 1, "There are two kinds:", "Pumps", 4),
        ("gear pumps", 2, "rotary pumps", "Pumps", 4),
        ("piston pumps", 1, "There are two kinds:", "Pumps", 4),
    ]


def test_emphasis_belongs_to_its_own_sentence(project, write):
    project.ingest(write("a.md", "A pump is loud. The **pump** is red. **It leaks. So** it goes."))
    assert project.sql("select bold from blocks order by position")["bold"].to_list() == [
        [],
        ["pump"],
        ["It leaks"],
        ["So"],
    ]


def test_a_laid_out_sentence_ends_only_at_punctuation(project, write):
    text = "The partial pressure of oxygen inside capillaries is about 100 mm Hg, so the difference is large."
    project.ingest(write("a.html", f"<p>{text} Chapter 2 The Chemical Level of Organization</p>"))
    texts = project.sql("select text from blocks order by position")["text"].to_list()
    assert texts == [text, "Chapter 2 The Chemical Level of Organization"]
    assert project.sql("select count(*) from tokens where head = 0").item() == 2
    project.ingest(
        write("a.html", "<h2>Procedure 4.1. Entering a budget value</h2><p>It is taxed. See Pub. 936 for that.")
    )
    texts = project.sql("select text from blocks order by block, position")["text"].to_list()
    assert texts == ["Procedure 4.1. Entering a budget value", "It is taxed.", "See Pub. 936 for that."]


def test_blocks_do_not_depend_on_where_a_file_is_cut_and_go_with_it(project, write, tmp_path, monkeypatch):
    path, everything = write("a.md", MANUALS["a.md"]), "from blocks order by block, position"
    project.ingest([path, write("b.txt", "It stays.")])
    monkeypatch.setitem(shards.PIECE_SIZES, "text", 20)
    (other := Project(tmp_path / "other.duckdb", workers=1)).ingest([tmp_path / "b.txt", path])
    assert sorted(other.sql(everything).rows(), key=str) == sorted(project.sql(everything).rows(), key=str)
    project.remove(path)
    assert [project.sql(f"select count(*) from stored_{name}").item() for name in ("blocks", "links", "spans")] == [
        1,
        0,
        0,
    ]
