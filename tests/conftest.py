import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from relsim import Project
from relsim.parsing.models import find_model
from relsim.progress import Progress
from tests.support.almanac import almanac
from tests.support.awkward import AWKWARD
from tests.support.parses import conllu, farm, has_a, such_as

settings.register_profile(
    "quick", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("quick")
ROOT = Path(__file__).parent.parent


class Notes(Progress):
    def __init__(self):
        self.heard = []

    def note(self, message):
        self.heard.append(message)


@pytest.fixture(autouse=True)
def _no_user_settings(monkeypatch):
    monkeypatch.delenv("RELSIM_DB", raising=False)
    monkeypatch.delenv("RELSIM_MODEL", raising=False)


@pytest.fixture
def notes():
    return Notes()


@pytest.fixture
def project(tmp_path, notes):
    """A project with no database yet."""
    return Project(tmp_path / "test.duckdb", progress=notes)


@pytest.fixture
def write(tmp_path):
    def write_file(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, list):
            content = "".join("\t".join(row) + "\n" for row in content)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write_file


@pytest.fixture(scope="session")
def built_farm(tmp_path_factory):
    """The farm corpus, built once. Tests only read it."""
    folder = tmp_path_factory.mktemp("farm")
    (folder / "farm.conllu").write_text(conllu(*farm()))
    project = Project(folder / "farm.duckdb")
    project.run(folder / "farm.conllu")
    return project


@pytest.fixture(scope="session")
def built_almanac(tmp_path_factory):
    """A corpus on which the built-in network decides, built once. Tests only read it."""
    folder = tmp_path_factory.mktemp("almanac")
    (folder / "almanac.conllu").write_text(almanac())
    project = Project(folder / "almanac.duckdb")
    project.run(folder / "almanac.conllu")
    return project


@pytest.fixture
def farm_project(built_farm, project):
    """A copy of the built farm corpus that a test may change."""
    shutil.copy(built_farm.path, project.path)
    return project


@pytest.fixture(scope="session")
def english_model():
    return str(find_model("en_core_web_sm", Progress()).folder)


@pytest.fixture(scope="session")
def example_paragraphs():
    files = sorted((ROOT / "examples" / "instruments").glob("*.txt"))
    return [line for file in files for line in file.read_text(encoding="utf-8").splitlines()]


@pytest.fixture
def relsim(tmp_path):
    """Run the command in a scratch folder."""

    def run(*arguments):
        command = [sys.executable, "-m", "relsim", *map(str, arguments)]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8", check=False)

    return run


@pytest.fixture(scope="session")
def awkward(tmp_path_factory):
    """The farm, with two more levels, and with awkward terms that are all kinds of sign."""
    folder = tmp_path_factory.mktemp("awkward")
    signs = [f"signs/NOUN/0/ROOT such/ADJ/3/amod as/ADP/1/prep {term}:{term}/NOUN/3/pobj" for term in AWKWARD]
    levels = [such_as("pet", "cat"), such_as("animal", "pet"), such_as("helper", "dog"), has_a("=cmd", "tail")]
    (folder / "a.conllu").write_text(conllu(*farm(), *signs, *levels), encoding="utf-8")
    (folder / "terms.txt").write_text("\n".join(AWKWARD), encoding="utf-8")
    project = Project(folder / "awkward.duckdb")
    project.run(folder / "a.conllu", terms=folder / "terms.txt")
    return project


@pytest.fixture
def awkward_project(awkward, project):
    project.path.write_bytes(awkward.path.read_bytes())
    return project


@pytest.fixture(scope="session")
def instruments(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("instruments") / "instruments.duckdb")
    project.run(ROOT / "examples" / "instruments")
    project.bootstrap()
    project.build("window_similarity")
    return project


@pytest.fixture(scope="session")
def research(tmp_path_factory):
    """The farm in two files, with every pattern counted as frequent and repeated."""
    folder = tmp_path_factory.mktemp("research")
    (folder / "a.conllu").write_text(conllu(*farm()))
    (folder / "b.conllu").write_text(conllu(*(f"{sentence} !/PUNCT/1/punct" for sentence in farm())))
    project = Project(folder / "research.duckdb")
    project.ingest(folder)
    project.set("topics", 4)
    project.build()
    return project
