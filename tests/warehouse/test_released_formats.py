"""The databases in released/ were written by the releases themselves, through freeze.py."""

import hashlib
import lzma
from pathlib import Path

import duckdb
import pytest

from relsim.pipeline import graph
from relsim.warehouse.files import MIGRATIONS
from tests.support.parses import ANIMALS

# Each released format, and the digest of its migrations.
RELEASED = {3: "8eceebfc876a60a86b5135c320fa7f7f", 6: "05b33ab154dfd49b26b9debe0d3b78e1"}
# What a run that was killed leaves behind.
UNFINISHED = """
insert into sources by name select 99 as source_id, 'half.txt' as path, 'digest' as digest, 'utf-8' as encoding,
    'given' as parser, false as complete;
insert into stored_sentences values (9999, 99, 1, 1, 1, 'Half of a file.');
insert into stored_pieces values (99, 0);
"""


@pytest.fixture(params=RELEASED, ids="format {}".format)
def format(request):
    return request.param


@pytest.fixture
def released(format, project):
    frozen = Path(__file__).with_name("released") / f"format{format}.duckdb.xz"
    project.path.write_bytes(lzma.decompress(frozen.read_bytes()))
    return project


def as_written(project, query):
    with duckdb.connect(project.path, read_only=True) as plain:
        return plain.sql(query).fetchall()


def test_released_migrations_never_change(format):
    files = sorted(MIGRATIONS.glob("*.sql"))[:format]
    assert hashlib.md5(b"".join(file.read_bytes() for file in files)).hexdigest() == RELEASED[format]


def test_the_text_stays_whole_even_beside_an_unfinished_file(released, format):
    queries = [f"select {columns} order by all" for columns in ("* from tokens", "source, line from occurrences")]
    assert as_written(released, "select max(version) from relsim_migrations") == [(format,)]
    before = [as_written(released, query) for query in queries]
    with duckdb.connect(released.path) as plain:
        plain.execute(UNFINISHED)
    released.build()
    assert [released.sql(query).rows() for query in queries] == before and len(before[1]) == 80
    assert released.status().filter(state="stale").is_empty()


def test_what_the_user_gave_still_counts(released):
    assert released.relations("farmer").row(0)[:4] == ("cat", "farmer", "owner", 1)
    assert set(released.tree("animal").filter(depth=1)["term"]) >= set(ANIMALS)
    assert released.sql("select neighbours_per_word, min_score from params").row(0) == (7, 0.75)
    assert released.sql("from given_thesaurus").rows() == [("farmer", "cat", 3)]
    assert set(released.bootstrap()["relation"]) == {"sibling"}


def test_no_table_of_an_earlier_release_lingers(released, built_farm):
    released.build()
    listed = "select table_name from information_schema.tables"
    on_demand = set(graph().steps) - {step.name for step in graph().needed_for(graph().default_targets())}
    assert set(released.sql(listed)["table_name"]) - on_demand == set(built_farm.sql(listed)["table_name"]) - on_demand


@pytest.mark.parametrize("format", [6])
def test_a_review_and_the_lists_still_count(released):
    assert released.precision().drop("expected").rows() == [("hypernym", 2, 1, 0.5)]
    assert released.predict([("saw", "tool"), ("axe", "tool")])["relation"].to_list() == ["unrelated", "hypernym"]
    assert sorted(released.sql("select term, is_stop from term_list").rows()) == [("farm cat", False), ("rarely", True)]
    assert released.seeds()["pattern"].to_list() == ["Y such as X", "X has a Y", "X or Y"]
    assert released.sql("select teacher from params").item() == "labels"


@pytest.mark.parametrize("format", [6])
def test_classes_that_are_now_other_names_become_their_relations(released):
    released.build()
    labels = released.sql("select x, y, relation from labels").rows()
    assert {("yeti", "animal", "hypernym"), ("cat", "pig", "cohyponym")} <= set(labels)
    assert {relation for *_, relation in labels}.isdisjoint(["hyponym", "sibling"])
    assert released.seeds().filter(pattern="X or Y")["relation"].item() == "cohyponym"


@pytest.mark.parametrize("format", [6])
def test_a_review_in_other_names_counts_as_if_it_were_loaded_now(released, write):
    sheet = [
        ("tail", "cat", "part-of", "reject"),
        ("cow", "tail", "part-of", "reverse"),
        ("hen", "tail", "hypernym", "has part"),
    ]
    labels = [
        ("tail", "cat", "unrelated"),
        ("tail", "cow", "part-of"),
        ("cow", "tail", "unrelated"),
        ("hen", "tail", "has part"),
    ]
    with duckdb.connect(released.path) as plain:
        plain.execute(
            "delete from labels; delete from decisions; "
            "insert into seeds select 'hyponym', 'X such as Y', min(source) from seeds"
        )
        plain.executemany("insert into decisions values (?, ?, ?, null, ?)", sheet)
        plain.executemany(
            "insert into labels (x, y, relation, x_pos, y_pos, line, source) "
            "values (?, ?, ?, 'NOUN', 'NOUN', 1, 'review')",
            labels,
        )
    queries = ["select x, y, relation from labels order by all", "from decisions order by all"]
    migrated = [released.sql(query).rows() for query in queries]
    released.labels(write("sheet.tsv", [("x", "y", "relation", "decision"), *sheet]), replace=True)
    assert [released.sql(query).rows() for query in queries] == migrated
    assert ("cat", "tail", "unrelated") in migrated[0] and len(released.seeds()) == 3
