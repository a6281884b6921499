"""Spark against DuckDB, by `make test-spark`. RELSIM_SPARK_CORPUS names a larger corpus than the example's."""

import os
import re
import signal
import subprocess
import sys
import time
from dataclasses import replace
from pathlib import Path

import duckdb
import pytest

from relsim import RelsimError
from relsim.parsing.models import find_model
from relsim.progress import Progress
from relsim.resources import Resources
from relsim.warehouse.spark.engine import SparkEngine
from tests.conftest import ROOT
from tests.support.views import PUBLIC_VIEWS, QUADRATIC
from tests.warehouse.spark.cluster import LOOPBACK, cluster, free_port

CORPUS = Path(os.environ.get("RELSIM_SPARK_CORPUS") or ROOT / "examples" / "instruments")


@pytest.fixture(scope="module")
def spark(tmp_path_factory):
    with cluster(tmp_path_factory.mktemp("cluster")) as started:
        yield started


@pytest.fixture(scope="module")
def local(tmp_path_factory):
    database, started = tmp_path_factory.mktemp("local") / "local.duckdb", time.monotonic()
    assert run(database).wait() == 0
    print(f"\nDuckDB: {time.monotonic() - started:.0f} s")
    return database


def run(database, master=None, *options, **environment):
    command = [sys.executable, "-m", "relsim", "run", CORPUS, "--db", database, *options]
    if master:
        command += ["--engine", "spark", "--master", master, "--work-dir", database.with_name("work [1]")]
    pipes = {"stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE, "text": True, "start_new_session": True}
    return subprocess.Popen(command, env=os.environ | environment, **pipes)


def wait_for(process, pattern):
    """The command's messages, up to the first that matches."""
    for line in process.stderr:
        if re.match(pattern, line):
            return
    pytest.fail(f"no message matched {pattern}")


def assert_same(database, local):
    with duckdb.connect(database, read_only=True) as both:
        both.execute(f"attach '{local}' as reference (read_only)")
        assert (
            both.sql(
                "select name, fingerprint from steps except select name, fingerprint from reference.steps"
            ).fetchall()
            == []
        )
        for view in [*PUBLIC_VIEWS, "multiword_terms"]:
            columns = [(f'"{name}"', type == "DOUBLE") for name, type, *_ in both.sql(f"describe {view}").fetchall()]
            exact = ", ".join(name for name, is_float in columns if not is_float)
            # These hold a row for any two terms or pairs, so they are compared for a few words.
            rows = f"where {columns[0][0]} in ('violin', 'drum', 'wood', 'tone')" * (view in QUADRATIC)
            ours, theirs = (
                both.sql(f"from {name} {rows} order by {exact}").pl() for name in (view, f"reference.{view}")
            )
            assert len(ours) and ours.shape == theirs.shape, view
            for a, b in zip(ours, theirs, strict=True):
                assert ((a - b).abs().fill_null(0) <= 1e-9).all() if a.dtype.is_float() else a.equals(b), (view, a.name)


def test_two_executors_give_duckdbs_views(spark, local, tmp_path):
    started = time.monotonic()
    process = run(tmp_path / "a.duckdb", spark[0])
    wait_for(process, "parsing: done")
    assert len(spark[1]()) == 2
    messages = process.communicate()[1]
    assert process.returncode == 0, messages
    print(f"\n{messages}Spark: {time.monotonic() - started:.0f} s")
    assert_same(tmp_path / "a.duckdb", local)
    assert not list((tmp_path / "work [1]").iterdir())


def test_a_killed_executor_and_a_killed_driver_change_nothing(spark, local, tmp_path):
    process = run(tmp_path / "a.duckdb", spark[0])
    wait_for(process, "term_spans: done")
    os.killpg(process.pid, signal.SIGKILL)
    process.wait()
    process = run(tmp_path / "a.duckdb", spark[0])
    wait_for(process, "window_counts: done")
    time.sleep(1)
    spark[1]()[0].kill()
    messages = process.communicate()[1]
    assert process.returncode == 0 and "phrase_places" not in messages, messages
    assert_same(tmp_path / "a.duckdb", local)


def failure(process):
    lines = [line for line in process.communicate()[1].splitlines() if not line.startswith("WARNING: Using incubator")]
    assert process.returncode == 1 and len(lines) == 1, lines
    return lines[0]


def test_missing_java_and_an_unreachable_master_are_one_message(tmp_path):
    assert "needs Java" in failure(run(tmp_path / "a.duckdb", "local", JAVA_HOME=str(tmp_path)))
    assert "No Spark master answers" in failure(run(tmp_path / "a.duckdb", f"spark://{LOOPBACK}:{free_port()}"))
    assert not (tmp_path / "a.duckdb").exists()


def test_executors_without_relsim_are_one_message(tmp_path, monkeypatch):
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", tmp_path / "bare"], check=True)
    monkeypatch.chdir(tmp_path)
    process = run(tmp_path / "a.duckdb", "local-cluster[1,1,1024]", PYSPARK_PYTHON=str(tmp_path / "bare/bin/python"))
    assert "lacks relsim" in failure(process)


def test_executors_without_the_model_are_one_message(spark, tmp_path, english_model):
    model = replace(find_model(english_model, Progress()), name="en_no_such_model", folder=tmp_path / "none")
    with (
        SparkEngine(spark[0], tmp_path, tmp_path / "a.duckdb", Resources()) as engine,
        pytest.raises(RelsimError, match=r"The executor on .* lacks the spaCy model en_no_such_model"),
    ):
        next(engine.parse([], model))
