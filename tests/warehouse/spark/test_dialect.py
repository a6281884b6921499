"""What can be checked without Java. `make test-spark` runs the rest."""

import polars as pl
import pytest
import sqlglot

from relsim import Project, RelsimError
from relsim.pipeline import graph
from relsim.warehouse.spark import tasks
from relsim.warehouse.spark.dialect import for_spark
from relsim.warehouse.steps import load_models


@pytest.mark.parametrize("model", load_models(), ids=lambda model: model.name)
def test_every_model_transpiles(model):
    query, _ = for_spark(model.query)
    assert sqlglot.parse_one(query, "spark").named_selects == sqlglot.parse_one(model.query, "duckdb").named_selects


def test_the_order_is_left_to_duckdb_and_hints_are_dropped():
    query = (
        r"with a as materialized (select x from t where regexp_matches(x, '\p{Han}')) select x from a order by x desc"
    )
    assert for_spark(query) == (
        r"WITH a AS (SELECT x FROM t WHERE x RLIKE '\\p{IsHan}') SELECT x FROM a",
        "ORDER BY x DESC",
    )


def test_every_step_of_a_run_that_reads_all_tokens_is_heavy():
    def reads_tokens(step):
        parents = [graph().steps.get(name) for name in step.reads]
        passing = [p for p in parents if p and p.kind != "table" and p.name != "added_subtrees"]
        return "stored_tokens" in step.reads or any(map(reads_tokens, passing))

    models = [step for step in load_models() if step.kind == "table" and not step.on_demand]
    assert [step.name for step in models if reads_tokens(step) and not step.heavy] == []


def test_batches_are_cut_between_sentences(monkeypatch):
    monkeypatch.setattr(tasks, "_NODES_AT_ONCE", 3)
    batches = [pl.DataFrame({"parse_id": ids}) for ids in ([1, 1], [1, 1], [1, 2, 3], [3])]
    assert [rows["parse_id"].to_list() for rows in tasks._whole_sentences(batches)] == [[1] * 5 + [2], [3, 3]]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"engine": "flink"}, "Unknown engine"),
        ({"engine": "spark"}, "needs --master"),
        ({"master": "local"}, "for --engine spark"),
        ({"engine": "spark", "master": "local", "work_dir": "s3://bucket"}, "mounted"),
    ],
)
def test_bad_options_are_named(built_farm, options, message):
    with pytest.raises(RelsimError, match=message):
        Project(built_farm.path, **options).build()
