import re
import subprocess
import sys
import zipfile

import pytest

from relsim.params import PARAMS
from relsim.stages.catalogue import graph
from tests.conftest import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def test_the_python_page_runs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    names = {}
    for code in re.findall(r"```python\n(.*?)```", (ROOT / "docs" / "python.md").read_text(encoding="utf-8"), re.S):
        exec(code, names)
    assert names["scores"].mean() > 0.8


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_defaults_and_links_are_true(page):
    text = page.read_text(encoding="utf-8")
    for name, default in re.findall(r"`(\w+)`\s\(([\d,.]+)\)", text):
        assert name not in PARAMS or PARAMS[name].default == float(default.replace(",", "")), name
    for target in re.findall(r"\]\(([\w./-]+\.md)", text):
        assert (page.parent / target).exists(), target


def test_the_documented_views_have_the_documented_columns(farm_project):
    text = (ROOT / "docs" / "database.md").read_text(encoding="utf-8")
    views = re.findall(r"^\| `(\w+)` \| `([\w, ]+)` \|", text, re.M)
    assert len(views) > 20 and {view for view, _ in views} <= set(graph().steps)
    for view, columns in views:
        farm_project.build(view)
        assert ", ".join(farm_project.sql(f"select * from {view} limit 0").columns).startswith(columns), view


def test_the_wheel_runs_outside_the_checkout(tmp_path, built_farm):
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=ROOT, check=True)
    zipfile.ZipFile(next(tmp_path.glob("*.whl"))).extractall(tmp_path / "site")
    code = "import sys, relsim; print(relsim.__file__); print(relsim.Project().run(sys.argv[1])['relations'].item())"
    command = [sys.executable, "-c", code, built_farm.path.with_suffix(".conllu")]
    location, relations = subprocess.check_output(command, cwd=tmp_path / "site", text=True).splitlines()
    assert location.startswith(str(tmp_path)) and int(relations) == built_farm.summary()["relations"].item()
