import pytest

from relsim import Project, RelsimError
from relsim.parsing import workers
from relsim.readers.term_lists import read_terms

TEXT = """Benefits such as soil fertility improvement and crop yield are well known.
A whale is not a fish.
Is a bat a bird?
The cook poured olive oil into the pan.
Olive oils are sold in bottles.
We drizzled olive oil over the bread.
She cleaned the centrifugal pump.
Engineers installed two centrifugal pumps.
A sea horse is a fish.
We watched the sea horse.
A horse is an animal.
Doctors treat AIDS with drugs, and they fit hearing aids.
The parliament passed a bill of rights.
The protein has an α-helix.
The Na+/K+ pump moves ions.
She has Crohn's disease.
"""


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("terms")
    (folder / "a.txt").write_text(TEXT, encoding="utf-8")
    project = Project(folder / "terms.duckdb")
    project.run(folder / "a.txt")
    return project


@pytest.fixture
def copy(built, project):
    project.path.write_bytes(built.path.read_bytes())
    return project


def hypernyms(project):
    return set(project.sql("select x, y from relations where relation = 'hypernym'").rows())


def terms(project):
    return set(project.terms(limit=100)["term"])


def test_whole_terms_their_heads_and_no_denied_or_asked_statement(built):
    assert hypernyms(built) == {
        *[("soil fertility improvement", "benefit"), ("crop yield", "benefit")],
        *[("olive oil", "oil"), ("centrifugal pump", "pump"), ("sea horse", "fish"), ("horse", "animal")],
    }


def test_a_term_is_one_unit_in_any_case_and_number(built):
    assert built.sql("select n from multiword_terms where term = 'olive oil'").item() == 3
    assert built.sql("select count(*) from mentions join terms using (term_id) where term = 'olive'").item() == 0
    assert built.relations("Olive Oils").row(0) == ("olive oil", "oil", "hypernym", pytest.approx(0.88, abs=0.01), True)
    assert {"AIDS", "aid", "α-helix"} <= set(built.sql("select term from terms")["term"])


def test_explain_says_what_a_relation_is_inferred_from(built):
    row = built.explain("centrifugal pump", "pump").row(0, named=True)
    assert row["inferred"] and row["reason"] == "pump is the head of centrifugal pump"
    assert "centrifugal pump" in row["sentence"]
    assert built.explain("whale", "fish").select("relation", "pattern").row(0) == (
        "unrelated",
        "not: X <nsubj be attr> Y",
    )


def test_a_term_list_and_a_stop_list_apply_without_parsing(copy, write, monkeypatch):
    monkeypatch.setattr(workers, "parse_lines", None)
    listed = ["Bills of Rights", "Na+/K+ pump", "Crohn’s disease", "unicorn horn"]
    copy.use_terms(write("terms.txt", "\n".join(listed)), stop=write("stop.txt", "Olive oils\nanimal\n"))
    copy.build()
    assert {"bill of rights", "Na+/K+ pump", "crohn's disease"} <= terms(copy) and "olive oil" not in terms(copy)
    assert {("bill of rights", "bill"), ("crohn's disease", "disease")} <= hypernyms(copy)
    assert copy.relations("na+/k+ pumps")["y"].to_list() == ["pump"]
    with pytest.raises(RelsimError, match="Unknown word"):
        copy.relations("animal")
    copy.use_terms(replace=True)
    assert "olive oil" in terms(copy) and "bill of rights" not in terms(copy)


def test_a_labelled_phrase_becomes_a_term(copy, write):
    copy.labels(write("a.tsv", [("bill of rights", "parliament", "passed by")]))
    assert copy.relations("bill of rights", relation="passed by")["y"].to_list() == ["parliament"]


@pytest.mark.parametrize(
    "text",
    [
        "olive oil\nnull\n1,2-diol\n",
        "Term\r\nolive oil\r\n\r\n null \r\n1,2-diol\r\nolive oil",
        'My glossary\n\nid;TERM;definition\n1;olive oil;"oil; from olives"\n2;null;"two\nlines"\n3;1,2-diol;\n',
        "- olive oil: oil from olives\n- null – nothing\n- 1,2-diol: an alcohol\n",
        'olive oil,pressed\nnull,nothing\n"1,2-diol",an alcohol\n',
    ],
)
def test_a_term_list_as_people_type_it(write, text):
    assert read_terms(write("terms.csv", text)).to_list() == ["olive oil", "null", "1,2-diol"]
