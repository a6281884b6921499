"""A fingerprint covers all that a step's rows depend on, as seen by watching each step run."""

import os
import re
import shutil
import subprocess
import sys
import threading
from collections import defaultdict
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path

import grimp
import pytest
import sqlglot
from sqlglot import exp

from relsim import Project
from relsim.pipeline import graph
from relsim.warehouse.code import files_of
from relsim.warehouse.connection import Warehouse
from relsim.warehouse.files import PACKAGE, SQL, query_text, sql_files
from relsim.warehouse.sentence_map import mapped_rows
from relsim.warehouse.steps import STORED_TABLES
from tests.conftest import ROOT
from tests.support.views import QUADRATIC, views

PYTHON_STEPS = [name for name, step in graph().steps.items() if step.function]
STATEMENTS = {
    str(file): graph().steps[name].query if name in graph().steps else query_text(name)
    for name, file in sql_files().items()
}


def module_of(step):
    return step.function.partition(":")[0]


@contextmanager
def watching(seen):
    """Note each function's file, each file that is read, each statement's file and tables, and each parameter."""
    read_bytes, params = Path.read_bytes, Warehouse.params

    class Params(dict):
        def __getitem__(self, name):
            seen["params"].add(name)
            return super().__getitem__(name)

    def heard(method):
        def run(warehouse, sql, /, **values):
            seen["files"] |= {file for file, text in STATEMENTS.items() if text in sql}
            seen["params"] |= set(re.findall(r"\bparams\.(\w+)", sql))
            named = {value for value in values.values() if isinstance(value, str)}
            seen["tables"] |= {name for name in tables_in(sql) | named if not warehouse.is_temporary(name)}
            return method(warehouse, sql, **values)

        return run

    def on_call(frame, event, _):
        if frame.f_code.co_name != "<module>":
            seen["files"].add(frame.f_code.co_filename)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Path, "read_bytes", lambda path: seen["files"].add(str(path)) or read_bytes(path))
        patch.setattr(Warehouse, "params", lambda warehouse: Params(params(warehouse)))
        for name in ("rows", "frame"):
            patch.setattr(Warehouse, name, heard(getattr(Warehouse, name)))
        threading.settrace(on_call), sys.settrace(on_call)
        try:
            yield
        finally:
            threading.settrace(None), sys.settrace(None)


def tables_in(sql):
    trees = sqlglot.parse(sql, dialect="duckdb", error_level=sqlglot.ErrorLevel.IGNORE)
    selects = [select for tree in trees for select in tree.find_all(exp.Select)]
    ctes = {cte.alias for tree in trees for cte in tree.find_all(exp.CTE)}
    return {table.name for select in selects for table in select.find_all(exp.Table)} - ctes


def forget_what_was_read():
    for name, module in list(sys.modules.items()):
        if name.startswith("relsim.") and not name.startswith(("relsim.warehouse", "relsim.pipeline")):
            for value in vars(module).values():
                if hasattr(value, "cache_clear") and value.__module__ == name:
                    value.cache_clear()


@pytest.fixture(scope="module")
def watched(built_almanac, tmp_path_factory):
    """What each Python step touched: with the network, a term list and labels, one of a verb, and then with seeds."""
    folder = tmp_path_factory.mktemp("watched")
    (folder / "labels.tsv").write_text("heron\twing\tmeronym\ncrow\tfeed\tundergoes\n")
    (folder / "terms.txt").write_text("sea gulls\n")
    project = Project(shutil.copy(built_almanac.path, folder))
    project.use_terms(folder / "terms.txt")
    project.labels(folder / "labels.tsv")
    project.bootstrap([("crow", "bird", "hypernym"), ("saw", "tool", "hypernym")])
    project.set("topics", 2)
    found = defaultdict(lambda: defaultdict(set))
    for teacher, names in (("labels", PYTHON_STEPS), ("seeds", ["coefficients", "correction", "pair_scores"])):
        project.set("teacher", teacher)
        with project._reading(*names) as warehouse:
            for step in map(graph().steps.get, names):
                forget_what_was_read()
                with watching(found[step.name]):
                    list(mapped_rows(warehouse, step) if step.sentence_map else step.call(warehouse))
    return found


def covered_files(name):
    steps = graph().needed_for([name])
    code = set().union(*(files_of(module_of(step)) for step in steps if step.function))
    return code | {str(sql_files()[step.name]) for step in steps if step.query}


@pytest.mark.parametrize("name", PYTHON_STEPS)
def test_every_file_that_a_step_runs_or_reads_is_covered(watched, name):
    ours = {file for file in watched[name]["files"] if file.startswith((str(PACKAGE), str(SQL)))}
    assert sys.modules[module_of(graph().steps[name])].__file__ in ours
    assert ours - covered_files(name) == set()


def test_the_watch_sees_queries_models_and_data(watched):
    names = {Path(file).name for file in watched["pair_scores"]["files"]}
    assert {"network.json", "statements.sql", "near_terms.sql", "normalise.py", "corrector.py"} <= names


@pytest.mark.parametrize("name", PYTHON_STEPS)
def test_a_step_reads_no_table_and_no_parameter_that_its_fingerprint_lacks(watched, name):
    steps = graph().needed_for([name])
    tables = watched[name]["tables"] & {*graph().steps, *STORED_TABLES}
    assert tables - {parent for step in steps for parent in step.reads} == set()
    assert watched[name]["params"] - {param for step in steps for param in step.params} == set()


def test_the_imports_are_those_that_a_real_parser_finds():
    imports = grimp.build_graph("relsim", cache_dir=None)
    for module in {module_of(step) for step in graph().steps.values() if step.function}:
        roots = {module, "relsim.warehouse.build"}
        expected = roots.union(*map(imports.find_upstream_modules, roots))
        found = {Path(file).relative_to(ROOT).with_suffix("") for file in files_of(module) if file.endswith(".py")}
        assert {".".join(path.parts).removesuffix(".__init__") for path in found} == expected


@pytest.fixture
def edited(tmp_path):
    """Runs a copy of relsim in which some files are edited, as in an upgrade."""
    for name in ("relsim", "sql", "migrations"):
        shutil.copytree(ROOT / name, tmp_path / "copy" / name)

    def run(edits, *arguments):
        for name, (old, new) in edits.items():
            text = (ROOT / name).read_text(encoding="utf-8")
            assert old in text
            (tmp_path / "copy" / name).write_text(text.replace(old, new), encoding="utf-8")
        command, environment = [sys.executable, "-m", "relsim", *arguments], {"PYTHONPATH": str(tmp_path / "copy")}
        return subprocess.check_output(command, cwd=tmp_path, env=os.environ | environment, text=True)

    return run


def test_a_changed_constant_shows_as_stale_and_the_rebuild_equals_a_fresh_build(edited, farm_project, built_farm):
    edit, fresh = (
        {"relsim/relations/constants.py": ("STATED = 0.3", "STATED = 0.6")},
        farm_project.path.with_stem("new"),
    )
    assert "\nrelations,view,stale" in edited(edit, "status", "--db", farm_project.path, "--format", "csv")
    edited(edit, "build", "--db", farm_project.path)
    edited(edit, "run", built_farm.path.with_suffix(".conllu"), "--db", fresh)
    assert views(farm_project, QUADRATIC) == views(Project(fresh), QUADRATIC) != views(built_farm, QUADRATIC)


def test_code_that_no_step_runs_makes_nothing_stale(edited, farm_project):
    files = ["relsim/cli/output.py", "relsim/export/skos.py", "relsim/relations/explain.py", "relsim/readers/grid.py"]
    edits = dict.fromkeys(files, ("import", "import ")) | {"sql/taxonomy/queries/branches.sql": ("select", "select ")}
    assert "stale" not in edited(edits, "status", "--db", farm_project.path)


def test_no_compiled_function_calls_one_of_another_file():
    """numba would go on using its cached code after that other file had changed."""
    names = [
        ".".join(file.relative_to(ROOT).with_suffix("").parts)
        for file in PACKAGE.rglob("*.py")
        if "@jit" in file.read_text(encoding="utf-8")
    ]
    compiled = [
        each.py_func for name in names for each in vars(import_module(name)).values() if hasattr(each, "py_func")
    ]
    calls = [(own, own.__globals__.get(name)) for own in compiled for name in own.__code__.co_names]
    files = [(own.__module__, other.py_func.__module__) for own, other in calls if hasattr(other, "py_func")]
    assert files and [pair for pair in files if pair[0] != pair[1]] == []
