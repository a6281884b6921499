"""Machines that are not the developer's: containers, read-only homes, old terminals and killed runs."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import duckdb
import pytest

from relsim import resources
from relsim.resources import GB, Resources
from tests.support.parses import conllu, farm


@pytest.mark.parametrize(
    ("workers", "memory", "installed", "processes"),
    [(32, None, 128, 7), (16, "2GB", 128, 2), (4, "64GB", 128, 4), (8, None, 2, 1), (8, "64GB", 4, 4)],
)
def test_the_parsers_processes_fit_in_the_memory(monkeypatch, workers, memory, installed, processes):
    monkeypatch.setattr(resources, "_usable_memory", lambda: installed * GB)
    assert Resources.from_options(workers, memory).parser_processes == processes


@pytest.mark.parametrize(
    ("own", "files"),
    [
        ("0::/jobs/ours\n", {"jobs/ours/memory.max": "max", "jobs/memory.max": "1000000000"}),
        ("3:cpu:/\n2:memory:/docker/abc\n", {"memory/memory.limit_in_bytes": "1000000000"}),
    ],
)
def test_a_containers_limit_counts(monkeypatch, write, tmp_path, own, files):
    for name, limit in files.items():
        write(f"cgroups/{name}", limit + "\n")
    monkeypatch.setattr(resources, "_OWN_CGROUPS", write("own", own))
    monkeypatch.setattr(resources, "_CGROUPS", tmp_path / "cgroups")
    assert Resources().budget == 0.6 * GB


def test_loops_are_compiled_where_nothing_can_be_cached(write, tmp_path):
    write("loop.py", "from relsim.jit import jit\n\n@jit\ndef twice(x):\n    return 2 * x\n\nprint(twice(21))")
    blocked = str(write("__pycache__", "a file, so that no folder can be made"))
    environment = {key: value for key, value in os.environ.items() if key != "NUMBA_CACHE_DIR"}
    environment |= {"HOME": blocked, "XDG_CACHE_HOME": blocked}
    assert subprocess.check_output([sys.executable, "loop.py"], cwd=tmp_path, env=environment, text=True) == "42\n"


def test_a_terminal_that_lacks_a_letter_gets_its_code(built_farm):
    command = [sys.executable, "-m", "relsim", "sql", "select 'é β' as a", "--db", built_farm.path]
    assert "é \\u03b2" in subprocess.check_output(command, env=os.environ | {"PYTHONIOENCODING": "cp1252"}).decode(
        "cp1252"
    )


@pytest.mark.parametrize("is_restored", [False, True])
def test_the_log_of_another_database_stops_nothing(project, built_farm, write, tmp_path, is_restored):
    with duckdb.connect(tmp_path / "killed.duckdb") as killed:
        killed.execute("create table a as select 1; checkpoint; insert into a values (2)")
        shutil.copy(tmp_path / "killed.duckdb.wal", f"{project.path}.wal")
    if is_restored:
        shutil.copy(built_farm.path, project.path)
    else:
        project.ingest(write("farm.conllu", conllu(*farm())))
    counted = "select count(*) from sentences"
    assert project.sql(counted).equals(built_farm.sql(counted))
    assert (tmp_path / "test.stale.duckdb.wal").exists() == is_restored


def test_a_backup_that_is_put_back_opens_beside_its_own_later_log(farm_project, tmp_path):
    backup, log = farm_project.path.read_bytes(), Path(f"{farm_project.path}.wal")
    with duckdb.connect(farm_project.path) as killed:
        killed.execute("create table a as select 1; checkpoint; insert into a values (2); checkpoint; delete from a")
        later = log.read_bytes()
    farm_project.path.write_bytes(backup), log.write_bytes(later)
    assert farm_project.sql("select count(*) from sources").item() == 1
