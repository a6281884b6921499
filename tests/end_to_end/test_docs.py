import os
import re
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from docs.make_reference import PAGE, reference
from relsim import Project
from relsim.params import PARAMS
from tests.conftest import ROOT

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page.read_text(encoding="utf-8"), re.S)


@pytest.fixture
def clone(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    return tmp_path


def test_the_python_page_runs(clone):
    names = {}
    for code in blocks(ROOT / "docs" / "python.md", "python"):
        exec(code, names)
    assert names["scores"].mean() > 0.8


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "sh")], ids=lambda page: page.name)
def test_a_pages_commands_run(clone, page):
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    script = "\n".join(blocks(page, "sh"))
    result = subprocess.run(
        ["sh", "-ec", script], env=os.environ | {"PATH": path}, capture_output=True, text=True, check=False
    )
    assert result.returncode == 0 and "hypernym" in result.stdout, result.stderr


def test_the_queries_of_all_pages_give_rows(project):
    project.run(ROOT / "examples" / "instruments")
    project.build("relation_sentences")
    queries = [query for page in PAGES for query in blocks(page, "sql")]
    assert len(queries) >= 10 and [query for query in queries if project.sql(query).is_empty()] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_defaults_and_links_are_true(page):
    text = page.read_text(encoding="utf-8")
    for name, default in re.findall(r"`(\w+)`\s\(([\d,.]+)\)", text):
        assert PARAMS[name].default == float(default.replace(",", "")), name
    for name in re.findall(r"relsim set ([a-z_]+)", text):
        assert name in PARAMS
    for target, anchor in re.findall(r"\]\(([\w./-]*)(?:#([\w-]+))?\)", text):
        linked = page.parent / target if target else page
        assert linked.exists(), target
        headings = re.findall(r"(?m)^#+ (.*)", linked.read_text(encoding="utf-8")) if anchor else [""]
        assert anchor in {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}, anchor


def test_the_reference_has_not_drifted(farm_project):
    assert reference(farm_project) == PAGE.read_text(encoding="utf-8"), "run `make docs`"


def test_the_wheel_runs_outside_the_checkout(tmp_path, built_farm):
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=ROOT, check=True)
    zipfile.ZipFile(next(tmp_path.glob("*.whl"))).extractall(tmp_path / "site")
    code = "import sys, relsim; print(relsim.__file__); p = relsim.Project(); p.run(sys.argv[1]); p.report('a.html')"
    command = [sys.executable, "-c", code, built_farm.path.with_suffix(".conllu")]
    assert subprocess.check_output(command, cwd=tmp_path / "site", text=True).startswith(str(tmp_path))
    assert Project(tmp_path / "site" / "relsim.duckdb").summary().equals(built_farm.summary())
