import resource
import subprocess
import sys

import pytest

from benchmarks.kills import trial
from relsim import Project, RelsimError
from relsim.atomic import written_whole
from tests.support.views import views


def test_seeded_kills_resume_to_the_result_of_an_unbroken_run(tmp_path, write, example_paragraphs):
    # Enough text for several shards, but few distinct sentences.
    corpus = write("a.txt", "\n".join(example_paragraphs * 50))
    assert {"kill -9", "Ctrl-C"} <= {way for way, _ in trial(corpus, tmp_path, kills=4, seed=1)}


@pytest.mark.parametrize("room", [5_000, 50_000, 400_000])
def test_a_full_disk_is_one_message_and_the_run_resumes(built_farm, project, room):
    source = built_farm.path.with_suffix(".conllu")
    full = subprocess.run(
        [sys.executable, "-m", "relsim", "run", source, "--db", project.path],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)),
        capture_output=True,
        text=True,
        check=False,
    )
    assert full.returncode == 1 and "Traceback" not in full.stderr and "File too large" in full.stderr.splitlines()[-1]
    project.run(source)
    assert views(project) == views(built_farm)


def test_an_export_that_fails_leaves_the_old_file_and_no_draft(tmp_path, write):
    old = write("out/a.csv", "old")
    write("out/.a.csv.99999999.tmp", "the draft of a killed export")
    with pytest.raises(RelsimError, match="No space"), written_whole(old, tmp_path / "none") as stream:
        stream.write(b"half")
        raise OSError(28, "No space left on device")
    assert list(old.parent.iterdir()) == [old] and old.read_text() == "old"


@pytest.mark.parametrize("method", ["status", "tree", "terms", "build", "train", "clear_labels"])
def test_a_mistyped_database_is_not_created(tmp_path, method):
    with pytest.raises(RelsimError, match="no database"):
        getattr(Project(tmp_path / "typo.duckdb"), method)()
    assert not list(tmp_path.iterdir())
