import csv
import json
import subprocess
import sys

import duckdb
import pytest

from tests.conftest import ROOT
from tests.support.parses import ANIMALS, TOOLS, farm_labels


def test_the_main_job_on_the_example_corpus(relsim):
    run = relsim("run", ROOT / "examples" / "instruments")
    assert run.returncode == 0 and "distinct sentences" in run.stdout and "hypernym" in run.stdout
    relations = {(r["y"], r["relation"]) for r in json.loads(relsim("relations", "guitars", "--format", "json").stdout)}
    assert {("instrument", "hypernym"), ("neck", "meronym"), ("violin", "cohyponym")} <= relations
    assert "violin" in relsim("similar", "guitar").stdout
    explanation = relsim("explain", "guitar", "instrument").stdout
    assert explanation.startswith("guitar, instrument: hypernym") and "strings.txt:" in explanation


def test_labels_train_predict_evaluate_and_export(relsim, farm_project, write, tmp_path, monkeypatch):
    monkeypatch.setenv("RELSIM_DB", str(farm_project.path))
    write("train.tsv", farm_labels(ANIMALS, "animal", "tail"))
    write("test.tsv", farm_labels(TOOLS, "tool", "handle"))
    for command in ("labels train.tsv", "set min_score 0.1", "status", "train", "build", "export matrix m.npz"):
        assert relsim(*command.split()).returncode == 0, command
    assert (tmp_path / "m.rows.tsv").exists()
    predicted = relsim("predict", "test.tsv", "--format", "tsv").stdout
    assert predicted.startswith("x\ty\trelation\tscore\nsaw\ttool\thypernym\t")
    scores = relsim("evaluate", "relations", "--train", "train.tsv", "--test", "test.tsv", "--format", "csv").stdout
    assert scores.startswith("relation,precision,recall,f1,support,seen_f1,seen_support,coverage\ncohyponym,")


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("run nowhere --db new.duckdb", "nowhere does not exist"),
        ("run empty --db new.duckdb", "corpus is empty"),
        ("run blank.txt --db new.duckdb", "corpus is empty"),
        ("run blank.txt --model no/such/folder", "does not exist"),
        ("similar cat --db new.duckdb", "no database"),
        ("similar famer", "Did you mean 'farmer'?"),
        ("set neighbors_per_word 5", "Did you mean 'neighbours_per_word'?"),
        ("build nothing", "Unknown step"),
        ("build --memory lots", "--memory takes a size"),
        ("sql selec", "syntax error"),
        ("predict nowhere.tsv", "nowhere.tsv"),
        ("export matrix nowhere/m.npz", "does not exist"),
        ("similar", "Missing argument"),
    ],
)
def test_a_mistake_gives_one_line(relsim, farm_project, write, tmp_path, monkeypatch, command, message):
    monkeypatch.setenv("RELSIM_DB", str(farm_project.path))
    (tmp_path / "empty").mkdir()
    write("blank.txt", " \n\n")
    result = relsim(*command.split())
    assert result.returncode != 0 and result.stdout == ""
    assert result.stderr.count("\n") == 1 and message in result.stderr
    assert not (tmp_path / "new.duckdb").exists() or "blank.txt" in command


def test_a_locked_database_names_the_holder(relsim, farm_project):
    with duckdb.connect(farm_project.path):
        result = relsim("--db", farm_project.path, "similar", "cat")
    assert result.returncode == 1 and result.stderr.count("\n") == 1
    assert "is locked by" in result.stderr and "PID" in result.stderr


@pytest.mark.parametrize("format", ["table", "csv", "json"])
def test_any_type_of_result_prints(relsim, built_farm, format):
    query = "select histogram(1), ['a'::blob], 1::bignum, 'infinity'::date, union_value(a := 1), interval 1 day, null"
    result = relsim("sql", query, "--db", built_farm.path, "--format", format)
    assert result.stderr == "" and "infinity" in result.stdout and "1 day" in result.stdout


def test_text_stays_text_in_every_format(relsim, built_farm):
    query = "select '=SUM(A1)' a, '[red]' || chr(27) b, sum(2) c, [1, 2] d, -1.5 e"

    def output(format):
        return relsim("sql", query, "--db", built_farm.path, "--format", format).stdout

    assert json.loads(output("json")) == [{"a": "=SUM(A1)", "b": "[red]\x1b", "c": 2, "d": [1, 2], "e": -1.5}]
    assert list(csv.reader(output("csv").splitlines()))[1] == ["'=SUM(A1)", "[red]\x1b", "2", "[1, 2]", "-1.5"]
    assert "[red]" in output("table") and "\x1b" not in output("table")


@pytest.mark.parametrize(
    ("command", "heavy"),
    [("--help", "duckdb polars numpy"), ("explain cat animal", "numba spacy sklearn scipy")],
)
def test_quick_commands_import_nothing_heavy(built_farm, command, heavy):
    arguments = [sys.executable, "-X", "importtime", "-m", "relsim", "--db", built_farm.path, *command.split()]
    log = subprocess.run(arguments, capture_output=True, text=True, check=True).stderr
    imported = {line.rpartition("|")[2].strip() for line in log.splitlines()}
    assert "typer" in imported and not imported & set(heavy.split())


def test_the_help_groups_the_commands_by_subject(relsim):
    sections = [section.split() for section in relsim("--help").stdout.split("\n\n")]
    assert {("Corpus:", "run"), ("Taxonomy:", "tree"), ("Export:", "export")} <= {
        tuple(words[:2]) for words in sections
    }
