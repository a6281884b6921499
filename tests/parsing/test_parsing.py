import random

import polars as pl
import pytest
import spacy

from relsim import RelsimError
from relsim.parsing import pipeline
from relsim.parsing.encoder import Unfit
from relsim.parsing.pipeline import Parser, load_pipeline, pipe_tokens
from relsim.parsing.tuned import TunedPipeline
from relsim.readers.clean import clean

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
    columns = {"source_id": 1, "block": 1, "line": range(1, len(texts) + 1), "text": texts, "is_laid_out": False}
    return clean(pl.DataFrame(columns).with_columns(pl.col("text") + "\n"))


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
