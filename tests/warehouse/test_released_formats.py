import hashlib

import duckdb
import pytest

from relsim.warehouse.files import MIGRATIONS
from tests.parses import ANIMALS

RELEASED = 3
# What a database of that format holds besides the corpus: a label, an unfinished file, parameters and built steps.
EXTRAS = """
create table params as select 'seeds' as teacher, 0.5::double as min_score, 7 as neighbours_per_word;
insert into labels values ('cat', 'farmer', 'owner', null, null, 'labels.tsv', 1);
insert into sources values (99, 'half.txt', 'digest', 'utf-8', 'given', 'ud', false);
insert into stored_sentences values (9999, 99, 1, 1, 1, 'Half of a file.');
insert into stored_pieces values (99, 0);
create table evidence as select 'cat' as x, 'dog' as y, 'hypernym' as relation, 0.9::double as score;
create view relations as from evidence;
insert into steps values ('evidence', 'old', '{}', 0), ('relations', 'old', '{}', 0);
"""


def released_migrations():
    return sorted(MIGRATIONS.glob("*.sql"))[:RELEASED]


def test_released_migrations_never_change():
    assert (
        hashlib.md5(b"".join(file.read_bytes() for file in released_migrations())).hexdigest()
        == "8eceebfc876a60a86b5135c320fa7f7f"
    )


@pytest.fixture
def released(built_farm, project):
    with duckdb.connect(project.path) as old:
        old.execute(f"create table relsim_migrations as select unnest(range(1, {RELEASED + 1}))::integer as version")
        for file in released_migrations():
            old.execute(file.read_text(encoding="utf-8"))
        old.execute(f"attach '{built_farm.path}' as farm (read_only)")
        old.execute("insert into sources select * exclude format from farm.sources")
        for table in ("stored_sentences", "stored_tokens", "forms", "seeds"):
            old.execute(f"insert into {table} from farm.{table}")
        old.execute(EXTRAS)
    return project


def test_a_released_database_opens_whole_and_builds(released, built_farm):
    released.build()
    for view in ("tokens", "occurrences"):
        assert released.sql(f"from {view} order by all").equals(built_farm.sql(f"from {view} order by all"))
    assert released.sql("select teacher, min_score, neighbours_per_word from params").row(0) == ("builtin", 0.75, 7)
    assert released.relations("farmer").row(0)[:4] == ("cat", "farmer", "owner", 1)
    assert set(released.tree("animal").filter(depth=1)["term"]) == set(ANIMALS)
    assert released.changes().filter(change="went").select("x", "y").rows() == [("cat", "dog")]
    assert released.sql("select count(*) from duckdb_tables() where table_name = 'evidence'").item() == 0
