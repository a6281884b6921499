"""The programs that relsim is timed against, each doing the same work on the same text."""

import os
import random
import sys
import time
from collections import Counter
from pathlib import Path

import polars as pl
import spacy

from benchmarks.measure import run
from relsim import Project
from relsim.parsing.models import find_model
from relsim.progress import Progress
from relsim.warehouse.sentence_map import map_sentences
from tests.support.reference_subtrees import Token, brute_force

STORED = """select line, word, tag, head, dep, lemma, pos from stored_tokens
    join stored_sentences using (parse_id) join forms using (form_id) order by parse_id, position"""
PAGE = """import sys, spacy
nlp = spacy.load(sys.argv[1], exclude=["ner"])
list(nlp.pipe(open(sys.argv[2], encoding="utf-8").read().splitlines()))"""
FIELDS = ["tag", "head", "dep", "lemma", "pos"]


def spacy_tokens(paragraphs: list[str], model: str) -> tuple[pl.DataFrame, float, float]:
    """spaCy's tokens, and the seconds that it took to load the model and then to parse."""
    started = time.perf_counter()
    nlp = spacy.load(find_model(model, Progress()).folder, exclude=["ner"])
    loaded = time.perf_counter()
    # Only the arrays are kept on the clock, since reading tokens one by one is slow.
    attributes = ["ORTH", "TAG", "HEAD", "DEP", "LEMMA", "POS", "SENT_START"]
    arrays = [doc.to_array(attributes) for doc in nlp.pipe(paragraphs, n_process=os.cpu_count())]
    seconds = time.perf_counter() - loaded

    frames = [
        pl.DataFrame(array, ["word", *FIELDS, "starts"], orient="row").with_columns(line=line)
        for line, array in enumerate(arrays, 1)
    ]
    tokens = pl.concat(frames).with_columns(pl.col("head").reinterpret(signed=True))
    position = pl.int_range(1, pl.len() + 1).over((pl.col("starts") == 1).cum_sum())
    tokens = tokens.with_columns(
        pl.when(pl.col("head") == 0).then(0).otherwise(position + pl.col("head")).alias("head"),
        *(
            pl.col(name).replace_strict({key: nlp.vocab.strings[key] for key in tokens[name].unique()})
            for name in ("word", "tag", "dep", "lemma", "pos")
        ),
    )
    return tokens, loaded - started, seconds


def agreement(database: Path, theirs: pl.DataFrame) -> float:
    """The least share, over the fields, of spaCy's tokens that relsim stored just so."""
    ours = Project(database).sql(STORED)
    # A token that relsim lacks, or that its cleaning has moved, counts against it.
    place = pl.int_range(pl.len()).over("line").alias("place")
    both = theirs.with_columns(place).join(ours.with_columns(place), on=["line", "place", "word"], how="left")
    return min(both[field].eq_missing(both[f"{field}_right"]).mean() for field in FIELDS)


def spacy_page(page: Path, model: str) -> float:
    """A whole process that loads the model and parses the page."""
    return run(sys.executable, "-c", PAGE, find_model(model, Progress()).folder, page).seconds


def skip_gram(database: Path, folder: Path) -> float:
    """gensim's word2vec on the stored tokens, from a file, which is its quickest way: 300 dimensions, 3 epochs."""
    from gensim.models import Word2Vec

    with Project(database)._open() as warehouse, (folder / "tokens.txt").open("w", encoding="utf-8") as file:
        ids = warehouse.frame("select parse_id from parses").to_series()
        for words in map_sentences(warehouse, ids, lambda rows: rows, "phrase_words", ("parse_id", "word")):
            lines = words.group_by("parse_id").agg(pl.col("word").str.join(" "))["word"]
            file.write("\n".join(lines) + "\n")
    started = time.perf_counter()
    Word2Vec(corpus_file=str(folder / "tokens.txt"), sg=1, vector_size=300, epochs=3, workers=os.cpu_count())
    return time.perf_counter() - started


def pattern_extraction(database: Path, sentences: int = 500) -> tuple[float, float]:
    """The seconds of relsim and of the tests' plain Python on a sample, on one core. Their counts must be equal."""
    with Project(database)._open() as warehouse:
        step = warehouse.graph.steps["discovered_subtrees"]
        short = warehouse.frame("select parse_id from nodes group by all having count(*) <= 25 order by all")
        ids = pl.Series("parse_id", random.Random(0).sample(short["parse_id"].to_list(), sentences))
        nodes = pl.concat(map_sentences(warehouse, ids, lambda rows: rows, "nodes", step.sentence_map.columns))
        search, pairs = step.call(warehouse).apply, set(warehouse.table("discovered_pairs").rows())
    search(nodes)  # Loads the compiled code.
    started = time.perf_counter()
    ours = search(nodes)
    middle, theirs = time.perf_counter(), Counter()
    for rows in nodes.partition_by("parse_id"):
        theirs += brute_force([Token(*row) for row in rows["word", "pos", "head", "dep", "term_id"].rows()], pairs)
    ended = time.perf_counter()
    assert Counter(ours.drop("ordinal").rows()) == theirs
    return middle - started, ended - middle
