import random
import shutil
from types import SimpleNamespace

import polars as pl
import pytest
import rattler
import spacy
from rattler import package_streaming

from relsim import RelsimError
from relsim.parsing import models, pipeline
from relsim.parsing.encoder import Unfit
from relsim.parsing.pipeline import Parser, load_pipeline, pipe_tokens
from relsim.parsing.tuned import TunedPipeline
from relsim.progress import Progress

# Contractions that rules of two tokens change, questions that need lifted arcs, and odd tokens.
AWKWARD = [
    "I'm gonna go, y'all, and there's nothing to it. Let's see. C'mon, it ain't hard, you gotta try.",
    "What did she say that he was looking at? Which drum do you want to play on? Where is it from?",
    "A report arrived yesterday which nobody had read. The α-helix binds Na+/K+ in Crohn's disease (see Fig. 2).",
    "gon",
    "na",
    "!",
    "Mail a@b.org or visit https://example.org/x?y=1 by 3:30 p.m. on 1/2/2020 -- it's $4.50, i.e. cheap…",
]


def lines(*texts):
    return pl.DataFrame(
        {"source_id": 1, "line": range(1, len(texts) + 1), "text": texts, "paragraph": range(len(texts))}
    )


def test_the_tuned_path_agrees_with_spacy(english_model, example_paragraphs):
    # Shuffled words drive the parser through states that good prose never reaches.
    shuffled = [" ".join(random.Random(0).sample(p.split(), len(p.split()))) for p in example_paragraphs]
    texts = AWKWARD + example_paragraphs + shuffled
    theirs = pipe_tokens(spacy.load(english_model, exclude=["ner"]), texts)
    ours = TunedPipeline(load_pipeline(english_model))(texts)
    assert len(ours) == len(theirs) > 10_000
    for column in theirs.columns:
        assert (ours[column] == theirs[column]).mean() >= 0.999, column
    awkward = pl.col("paragraph") < len(AWKWARD)
    assert ours.filter(awkward).select(theirs.columns).rows() == theirs.filter(awkward).rows()


def test_sentences_positions_and_heads_are_spacys(english_model, example_paragraphs):
    texts = AWKWARD + example_paragraphs[:10]
    parsed = Parser(english_model).parse(lines(*texts))
    sentences = [s for doc in spacy.load(english_model, exclude=["ner"]).pipe(texts) for s in doc.sents]
    assert parsed.sentences["text"].to_list() == [s.text for s in sentences]
    assert parsed.tokens.select("position", "head").rows() == [
        (t.i - s.start + 1, 0 if t.head == t else t.head.i - s.start + 1) for s in sentences for t in s
    ]


def test_a_paragraphs_parse_does_not_depend_on_its_neighbours_or_on_a_reload(
    english_model, example_paragraphs, monkeypatch
):
    parser = Parser(english_model)
    together = parser.parse(lines(*example_paragraphs[:40])).sentences["parse_key"]
    monkeypatch.setattr(pipeline, "_MAX_VOCABULARY", 10)
    parts = [parser.parse(lines(*example_paragraphs[i:j])).sentences["parse_key"] for i, j in ((0, 1), (1, 40))]
    assert pl.concat(parts).equals(together)


def test_a_pipeline_that_does_not_fit_runs_through_spacy(english_model, tmp_path, project, write):
    nlp = spacy.load(english_model, exclude=["ner"])
    nlp.get_pipe("attribute_ruler").add([[{"SHAPE": "Xxxxx", "LOWER": "horns"}]], {"LEMMA": "cornu"})
    nlp.to_disk(tmp_path / "custom")
    with pytest.raises(Unfit):
        TunedPipeline(load_pipeline(str(tmp_path / "custom")))
    project.ingest(write("a.txt", "Horns are loud."), model=str(tmp_path / "custom"))
    assert project.sql("select lemma from tokens order by position")["lemma"].to_list() == [
        "cornu",
        "be",
        "loud",
        ".",
    ]


def test_a_pipeline_without_a_parser_is_refused(tmp_path, project, write):
    spacy.blank("en").to_disk(tmp_path / "blank")
    with pytest.raises(RelsimError, match="no dependency parse"):
        project.ingest(write("a.txt", "Horns are loud."), model=str(tmp_path / "blank"))


def test_a_model_is_fetched_once_and_the_user_is_told(english_model, tmp_path, monkeypatch, notes):
    class Gateway:
        async def query(self, channels, platforms, specs, recursive):
            assert (channels, specs) == (["conda-forge"], ["spacy-model-en_core_web_sm 3.8.*"])
            return [[SimpleNamespace(version=version, url=f"url {version}", sha256=b"sum") for version in (2, 1)]]

    async def download_and_extract(client, url, folder, sha256):
        assert url == "url 2"
        shutil.copytree(english_model, folder / "site-packages" / "en_core_web_sm" / "en_core_web_sm-3.8.0")
        return sha256, b"md5"

    monkeypatch.setattr(rattler, "Gateway", Gateway)
    monkeypatch.setattr(package_streaming, "download_and_extract", download_and_extract)
    monkeypatch.setattr(models, "user_cache_path", lambda name: tmp_path)
    monkeypatch.setattr(models, "find_spec", lambda name: None)
    first, second = (models.find_model("en_core_web_sm", notes) for _ in range(2))
    assert first == second and first.folder.is_relative_to(tmp_path)
    assert first.identity == models.find_model(english_model, Progress()).identity
    assert len(notes.heard) == 1 and "Downloading" in notes.heard[0]


def test_an_installed_model_is_used_as_it_is(tmp_path, monkeypatch, notes):
    (tmp_path / "xx_own").mkdir()
    (tmp_path / "xx_own" / "__init__.py").touch()
    spacy.blank("en").to_disk(tmp_path / "xx_own" / "xx_own-1.0")
    monkeypatch.syspath_prepend(tmp_path)
    assert models.find_model("xx_own", notes).folder == tmp_path / "xx_own" / "xx_own-1.0"
    assert notes.heard == []
