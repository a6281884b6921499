import hashlib
import io
import json
import socket
import tarfile
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
import spacy

from relsim import RelsimError
from relsim.parsing import download, models


@pytest.fixture
def channel(tmp_path, write, monkeypatch):
    """A conda channel on loopback with one model. Calling it writes the index, with the right checksum or another."""
    with tarfile.open(fileobj=(package := io.BytesIO()), mode="w:bz2") as archive:
        for name, text in ("config.cfg", ""), ("meta.json", '{"lang": "xx", "name": "tiny", "version": "3.8.0"}'):
            archive.add(write(f"model/{name}", text), f"site-packages/xx_tiny/xx_tiny-3.8.0/{name}")
    write(f"channel/noarch/{(file := 'spacy-model-xx_tiny-3.8.0-0.tar.bz2')}", package.getvalue())

    def publish(checksum=None):
        record = {
            "name": "spacy-model-xx_tiny",
            "version": "3.8.0",
            "build": "0",
            "build_number": 0,
            "subdir": "noarch",
        }
        record["sha256"] = checksum or hashlib.sha256(package.getvalue()).hexdigest()
        write("channel/noarch/repodata.json", json.dumps({"info": {"subdir": "noarch"}, "packages": {file: record}}))

    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path / "channel"))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    monkeypatch.setattr(download, "CHANNEL", f"http://127.0.0.1:{server.server_port}")
    monkeypatch.setattr(download, "user_cache_path", lambda name: tmp_path / "cache")
    yield publish
    server.shutdown()


def test_a_model_is_fetched_once_and_the_user_is_told(channel, tmp_path, notes):
    channel()
    first, second = (models.find_model("xx_tiny", notes) for _ in range(2))
    assert first == second and first.folder == tmp_path / "cache" / "models" / "xx_tiny-3.8"
    assert len(notes.heard) == 1 and "Downloading" in notes.heard[0]


def test_a_download_with_another_checksum_is_not_kept(channel, tmp_path, notes):
    channel("ab" * 32)
    with pytest.raises(RelsimError, match="checksum"):
        models.find_model("xx_tiny", notes)
    assert list((tmp_path / "cache" / "models").iterdir()) == []


def test_a_server_that_says_nothing_is_given_up_on(channel, monkeypatch, notes):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        monkeypatch.setattr(download, "CHANNEL", f"http://127.0.0.1:{silent.getsockname()[1]}")
        monkeypatch.setattr(download, "PATIENCE", 0.3)
        with pytest.raises(RelsimError, match=r"timed out.*--model"):
            models.find_model("xx_tiny", notes)
    assert "Downloading" in notes.heard[0]


def test_with_a_read_only_home_the_model_is_kept_in_the_spare_folder(channel, tmp_path, write, notes):
    channel()
    write("cache", "a file, so that no folder can be made")
    assert models.find_model("xx_tiny", notes, spare=tmp_path / "spare").folder.parent == tmp_path / "spare"


@pytest.mark.parametrize(
    "part", ["tokenizer", "attribute_ruler/patterns", "lemmatizer/lookups/lookups.bin", "vocab/vectors"]
)
def test_a_models_identity_covers_all_that_decides_a_parse(tmp_path, write, notes, part):
    spacy.blank("en").to_disk(folder := tmp_path / "model")
    before = models.find_model(str(folder), notes).identity
    write("model/README.md", "Other words.")
    assert models.find_model(str(folder), notes).identity == before
    write(f"model/{part}", "other")
    assert models.find_model(str(folder), notes).identity != before


def test_an_installed_model_is_used_as_it_is(tmp_path, monkeypatch, notes):
    (tmp_path / "xx_own").mkdir()
    (tmp_path / "xx_own" / "__init__.py").touch()
    spacy.blank("en").to_disk(tmp_path / "xx_own" / "xx_own-1.0")
    monkeypatch.syspath_prepend(tmp_path)
    assert models.find_model("xx_own", notes).folder == tmp_path / "xx_own" / "xx_own-1.0"
    assert notes.heard == []
