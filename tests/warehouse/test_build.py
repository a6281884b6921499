from dataclasses import replace

import duckdb
import polars as pl
import pytest
import sqlglot
from sqlglot import exp

from relsim import Project, RelsimError
from relsim.params import PARAMS
from relsim.pipeline import graph
from relsim.warehouse import migrations
from relsim.warehouse.steps import load_models
from tests.support.views import PUBLIC_VIEWS


def stale(project):
    return dict(project.status().filter(state="stale").select("step", "reason").rows())


@pytest.mark.parametrize("view", PUBLIC_VIEWS)
def test_a_public_view_is_commented_and_works_in_plain_duckdb(built_farm, view):
    with duckdb.connect(built_farm.path, read_only=True) as plain:
        result = plain.sql(f"from {view}")
        assert " ".join(result.columns).startswith(PUBLIC_VIEWS[view])
        assert result.fetchall()
        assert (
            "Key:" in plain.execute("select comment from duckdb_views() where view_name = ?", [view]).fetchall()[0][0]
        )


@pytest.mark.parametrize("model", load_models(), ids=lambda model: model.name)
def test_a_models_dependencies_are_those_that_a_real_parser_finds(model):
    query = sqlglot.parse_one(model.query, dialect="duckdb")
    tables = {table.name for table in query.find_all(exp.Table)} - {cte.alias for cte in query.find_all(exp.CTE)}
    assert set(model.reads) == tables - {"params"}
    # A name that is not qualified would read params unnoticed, if the model joins it.
    columns = [c for c in query.find_all(exp.Column) if c.table in ("", "params") and "params" in tables]
    assert set(model.params) == {column.name for column in columns if column.name in PARAMS}


def test_every_parameter_is_read_by_a_step():
    read_when_asked = {"relation_words"}
    assert {name for step in graph().steps.values() for name in step.params} == set(PARAMS) - read_when_asked


def test_a_parameter_rebuilds_only_what_depends_on_it(farm_project):
    assert stale(farm_project) == {} and farm_project.build() == []
    farm_project.set("max_pairs_per_pattern", 2)
    reasons = stale(farm_project)
    assert set(reasons) & set(PUBLIC_VIEWS) == {"pair_features", "pair_similarity", "pair_measures"}
    assert "max_pairs_per_pattern changed from 1000 to 2" in reasons.values()
    built = farm_project.build("pair_features")
    assert built[-1] == "pair_features" and "pair_similarity" not in built
    assert farm_project.sql("select max(n) from (select count(*) n from pair_features group by pattern)").item() == 2
    assert set(farm_project.build()) == set(reasons) - set(built)


WATCHED = ("tokens", "multiword_terms", "thesaurus", "similarities", "relations", "pair_patterns", "pair_features")
# From the docs of each parameter. Those that are not here are for steps that `run` does not build.
CHANGES = {
    "min_term_count min_term_association": WATCHED[1:],
    "min_context_count max_words_per_context contexts_per_word": ("thesaurus", *WATCHED[4:]),
    "neighbours_per_word": ("thesaurus", *WATCHED[5:]),
    "window_length similar_per_word dimensions": ("similarities", "relations"),
    "min_seed_lift min_noun_length": WATCHED[4:],
    "teacher inverse_regularisation min_score": ("relations",),
    "candidates_per_word min_pattern_tokens max_pattern_tokens": WATCHED[5:],
    "min_pattern_count patterns_per_pair max_pairs_per_pattern": ("pair_features",),
}


@pytest.mark.parametrize("name", PARAMS)
def test_a_parameter_makes_stale_the_views_that_it_bears_on_and_no_others(farm_project, name):
    param = PARAMS[name]
    other = next(choice for choice in param.choices if choice != param.default) if param.choices else param.default + 1
    farm_project.set(name, min(other, param.maximum) if isinstance(other, float) else other)
    expected = next((views for names, views in CHANGES.items() if name in names.split()), ())
    assert set(stale(farm_project)) & set(WATCHED) == set(expected)


def test_nothing_stale_is_shown(farm_project):
    farm_project.set("neighbours_per_word", 1)
    with pytest.raises(RelsimError, match=r"thesaurus is not up to date .* `relsim build`"):
        farm_project.sql("select * from thesaurus")
    with duckdb.connect(farm_project.path, read_only=True) as plain, pytest.raises(duckdb.CatalogException):
        plain.sql("from thesaurus")
    assert len(farm_project.similar("cat", measure="overlap")) == 1


def test_a_parameter_that_was_changed_from_outside_is_noticed(farm_project):
    with duckdb.connect(farm_project.path) as plain:
        plain.execute("update params set neighbours_per_word = 1")
    with pytest.raises(RelsimError, match="not up to date"):
        farm_project.sql("select * from thesaurus")
    assert len(farm_project.similar("cat", measure="overlap")) == 1


def test_a_failing_step_is_named_and_leaves_nothing(farm_project, monkeypatch):
    step = graph().steps["neighbours"]
    broken = replace(step, query="select error('no') as nothing")
    monkeypatch.setitem(graph().steps, "neighbours", broken)
    with pytest.raises(RelsimError, match="Could not build neighbours"):
        farm_project.build()
    monkeypatch.undo()
    assert "neighbours" in farm_project.build()


@pytest.mark.parametrize("value", ["0", "many", "1.5", "nan", "99999999999"])
def test_a_bad_value_is_refused(farm_project, value):
    with pytest.raises(RelsimError, match="takes a whole number"):
        farm_project.set("neighbours_per_word", value)


def test_a_later_release_migrates_and_keeps_the_data_and_the_parameters(farm_project, monkeypatch, write):
    farm_project.set("min_score", 0.25)
    before = farm_project.sql("select * from tokens order by all")
    with duckdb.connect(farm_project.path) as plain:
        plain.execute("alter table params drop column neighbours_per_pair")
    later = migrations._migrations() | {99: write("099_more.sql", "create table more as select 7 as n")}
    monkeypatch.setattr(migrations, "_migrations", lambda: later)
    assert farm_project.sql("select n, min_score, neighbours_per_pair from more, params").rows() == [(7, 0.25, 200)]
    assert farm_project.sql("select * from tokens order by all").equals(before)
    monkeypatch.undo()
    with pytest.raises(RelsimError, match="newer relsim"):
        farm_project.build()


def test_a_failed_migration_is_rolled_back(farm_project, monkeypatch, write):
    later = migrations._migrations() | {99: write("099_bad.sql", "delete from forms; select error('no')")}
    monkeypatch.setattr(migrations, "_migrations", lambda: later)
    with pytest.raises(RelsimError):
        farm_project.build()
    monkeypatch.undo()
    assert farm_project.sql("select count(*) from forms").item() > 0


@pytest.mark.parametrize("name", ["notes.tsv", "other.duckdb"])
def test_a_foreign_file_is_refused_untouched(tmp_path, write, built_farm, name):
    if name.endswith(".tsv"):
        write(name, "a\tb\n")
    else:
        duckdb.connect(tmp_path / name).execute("create table mine (a integer)").close()
    before = (tmp_path / name).read_bytes()
    with pytest.raises(RelsimError, match="not a relsim database"):
        Project(tmp_path / name).run(built_farm.path.with_suffix(".conllu"))
    assert (tmp_path / name).read_bytes() == before


@pytest.mark.parametrize(
    "query",
    [
        *("delete from labels", "drop view tokens", "copy labels to '{}' (format csv)"),
        *("explain analyze copy labels to '{}' (format csv)", "prepare p as copy labels to '{}'; execute p"),
        "with a as materialized (/* é */ copy labels to '{}' (format csv)) select 1",
        "select 'é'; create temp table t as with a as (COPY (select 1) TO '{}' (format csv)) from a",
        "from json_execute_serialized_sql(json_serialize_sql('with a as (copy labels to ''{}'') from a'))",
        "from query('from enable_logging(storage_path = ''{}'')')",
        "set enable_profiling = 'json'; set profiling_output = '{}'; select 1",
    ],
)
def test_ad_hoc_sql_cannot_change_the_database(farm_project, query):
    before = farm_project.path.read_bytes()
    with pytest.raises(RelsimError, match="read-only"):
        farm_project.sql(query.format(farm_project.path))
    assert farm_project.path.read_bytes() == before


def test_ad_hoc_sql_may_repeat_a_column_name(built_farm):
    result = built_farm.sql("select 1 as a, 2 as a")
    assert isinstance(result, pl.DataFrame) and result.rows() == [(1, 2)]


def test_ad_hoc_sql_may_read_files_and_speak_of_copies(built_farm, write):
    path = write("own.csv", "copy\ncopy to\n")
    query = f"select count(copy) from '{path}' where copy in ('copy to', 'enable_logging') -- copy it to me"
    assert built_farm.sql(query).item() == 1
