"""A subject has one folder name in sql/, relsim/ and tests/, and reads only itself and the subjects before it."""

import importlib
import re
import tomllib

import pytest
import sqlglot
from sqlglot import exp

from relsim.params import BY_SUBJECT
from relsim.pipeline import graph
from relsim.warehouse.files import PACKAGE, SQL, sql_files
from relsim.warehouse.steps import load_models
from tests.conftest import ROOT
from tests.support.sql import CHECKED

# The order is that of the imports, which `make lint` checks. Subjects on one line of it may not read each other.
CONTRACT = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["importlinter"]["contracts"][0]
RANKS = {name.replace(".", "/"): -rank for rank, line in enumerate(CONTRACT["layers"]) for name in line.split(" | ")}
SOURCES = {file.relative_to(PACKAGE): file.read_text(encoding="utf-8") for file in PACKAGE.rglob("*.py")}


def subject_of(path):
    return next(name for name in RANKS if f"{path}/".startswith(f"{name}/") or str(path) == f"{name}.py")


SUBJECTS = {name: subject_of(file.relative_to(SQL)) for name, file in sql_files().items()} | {
    name: subject_of(re.sub("^relsim.|:.*", "", step.function).replace(".", "/"))
    for name, step in graph().steps.items()
    if step.function
}


def later_than(subject, names):
    return [
        name for name in names if SUBJECTS.get(name, subject) != subject and RANKS[SUBJECTS[name]] >= RANKS[subject]
    ]


def read_by(name):
    if name in graph().steps:
        return set(graph().steps[name].reads)
    statements = sqlglot.parse(sql_files()[name].read_text(encoding="utf-8"), dialect="duckdb")
    tables = {table.name for each in statements for table in each.find_all(exp.Table) if table.name}
    return tables - {cte.alias for each in statements for cte in each.find_all(exp.CTE)}


@pytest.mark.parametrize("name", SUBJECTS)
def test_a_step_or_a_query_reads_only_its_own_subject_and_earlier_ones(name):
    assert later_than(SUBJECTS[name], read_by(name)) == []


@pytest.mark.parametrize("name", sorted(set(sql_files()) - set(graph().steps)))
def test_a_query_says_what_it_gives_and_reads_only_the_schema_and_its_arguments(name, built_farm):
    assert sql_files()[name].read_text(encoding="utf-8").startswith("-- ")
    assert any(f'"{name}"' in text for text in SOURCES.values())
    assert read_by(name) <= {*graph().steps, *built_farm.sql("show tables")["name"]}


def test_only_the_warehouse_holds_sql_in_strings():
    statement = re.compile(
        r"""["'] ?(select .* from|insert into|delete from|update \w+ set) |house\.(frame|rows|value|execute)\("""
    )
    assert {file.parts[0] for file, text in SOURCES.items() if statement.search(text)} == {"warehouse"}


def test_reading_a_later_subject_or_a_paper_would_be_noticed():
    assert later_than("relations", ["terms", "statements", "taxonomy", "pair_lmi"]) == ["taxonomy", "pair_lmi"]
    assert later_than("web", ["taxonomy", "funnel", "bootstrap"]) == ["funnel", "bootstrap"]


def test_each_sql_file_has_a_name_of_its_own():
    assert len(sql_files()) == len(list(SQL.rglob("*.sql")))


def test_a_subjects_folder_has_the_same_name_everywhere():
    for subject in set(SUBJECTS.values()) - {"pipeline"}:
        assert (PACKAGE / subject / "__init__.py").exists() and list((ROOT / "tests" / subject).rglob("test_*.py"))


def test_every_model_is_held_to_rows_computed_by_hand():
    for file in (ROOT / "tests").rglob("test_*models.py"):
        importlib.import_module(".".join(file.relative_to(ROOT).with_suffix("").parts))
    assert {model.name for model in load_models()} == CHECKED


def test_just_the_papers_parameters_leave_the_main_results_alone():
    read = {name for step in graph().needed_for(["taxonomy", "similarities", "thesaurus"]) for name in step.params}
    assert read == {param.name for subject in ("terms", "similarity", "relations") for param in BY_SUBJECT[subject]}
