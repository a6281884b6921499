"""`relsim ingest` against spaCy's `nlp.pipe`: the same text and model, no NER, one process on each core.

Usage: python benchmarks/ingest.py CORPUS_FOLDER [--words 5000000]
"""

import os
import tempfile
import time
from pathlib import Path

import polars as pl
import spacy
import typer
from measure import RELSIM, run, sample_paragraphs

from relsim import Project
from relsim.progress import Progress
from relsim.text.parsing.models import find_model

STORED = """select line, word, tag, head, dep, lemma, pos from stored_tokens
    join stored_sentences using (parse_id) join forms using (form_id) order by parse_id, position"""
FIELDS = ["tag", "head", "dep", "lemma", "pos"]


def spacy_tokens(paragraphs: list[str], model: str) -> tuple[pl.DataFrame, float]:
    """spaCy's tokens, and the seconds that it took to load the model and to parse."""
    started = time.perf_counter()
    nlp = spacy.load(find_model(model, Progress()).folder, exclude=["ner"])
    # Only the arrays are kept on the clock, since reading tokens one by one is slow.
    attributes = ["ORTH", "TAG", "HEAD", "DEP", "LEMMA", "POS", "SENT_START"]
    arrays = [doc.to_array(attributes) for doc in nlp.pipe(paragraphs, n_process=os.cpu_count())]
    seconds = time.perf_counter() - started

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
    return tokens, seconds


def main(corpus: Path, words: int = 5_000_000, model: str = "en_core_web_sm") -> None:
    paragraphs = sample_paragraphs(corpus, words)
    with tempfile.TemporaryDirectory() as folder:
        text, database = Path(folder, "sample.txt"), Path(folder, "sample.duckdb")
        text.write_text("\n".join(paragraphs), encoding="utf-8")
        cost = run(*RELSIM, "ingest", text, "--db", database, "--model", model)
        ours = Project(database).sql(STORED)
    theirs, seconds = spacy_tokens(paragraphs, model)

    print(f"{words:,} words, {len(theirs):,} tokens, {os.cpu_count()} cores")
    print(f"spaCy {seconds:.1f} s; relsim {cost.seconds:.1f} s and {cost.gigabytes:.1f} GB")
    print(f"relsim is {seconds / cost.seconds:.2f} times as fast")
    # A token that relsim lacks, or that its cleaning has moved, counts against it.
    place = pl.int_range(pl.len()).over("line").alias("place")
    both = theirs.with_columns(place).join(ours.with_columns(place), on=["line", "place", "word"], how="left")
    for field in FIELDS:
        print(f"{field}: {both[field].eq_missing(both[f'{field}_right']).mean():.4%} the same")


if __name__ == "__main__":
    typer.run(main)
