"""Text that is already parsed, a token a line: CoNLL-U, CoNLL-X and WaCky's vertical format."""

import re
from collections.abc import Iterator
from itertools import chain, islice

import numpy as np
import polars as pl

from relsim.errors import RelsimError
from relsim.readers.characters import tidy
from relsim.readers.files import TextFile
from relsim.readers.parsed import Parsed, Problem
from relsim.readers.tags import universal_pos

_COLUMNS = {
    "conll": ["id", "word", "lemma", "pos", "tag", "features", "head", "dep", "enhanced", "misc"],
    "vertical": ["word", "lemma", "tag", "id", "head", "dep", "pos", "misc"],  # The last two are never there.
}
_CONLLU = ["ID", "FORM", "LEMMA", "UPOS", "XPOS", "FEATS", "HEAD", "DEPREL", "DEPS", "MISC"]
_DECLARED = re.compile(r"#\s*global\.columns\s*=(.*)")
_GLUE = "# no space\n"  # A comment stands in for <g/>, which ends no sentence.
_NO_LEMMA = ["_", "<unknown>", "@card@", "@ord@"]
MAX_SENTENCE_LINES = 20_000
_MAX_LINE = 1_000_000


def sentences(file: TextFile) -> Iterator[list[tuple[int, str]]]:
    """The numbered lines of each sentence."""
    sentence: list[tuple[int, str]] = []
    for line in _in_usual_columns(file):
        if line[1].startswith("<g/>") and "\t" not in line[1]:
            line = line[0], _GLUE
        is_markup = line[1].startswith("<") and "\t" not in line[1]
        if not (is_markup or line[1].isspace()):
            sentence.append(line)
            if len(sentence) > MAX_SENTENCE_LINES or len(line[1]) == _MAX_LINE:
                raise RelsimError(
                    f"{file.path}:{sentence[0][0]} starts a sentence of over {MAX_SENTENCE_LINES:,} lines, or with "
                    f"a line of over {_MAX_LINE:,} characters. A blank line or </s> must end each sentence."
                )
        elif sentence:
            yield sentence
            sentence = []
    if sentence:
        yield sentence


def _in_usual_columns(file: TextFile) -> Iterator[tuple[int, str]]:
    """CoNLL-U Plus names its columns in its first line."""
    lines = file.lines(_MAX_LINE)
    top = list(islice(lines, 1))
    if not (top and (declared := _DECLARED.match(top[0][1]))):
        return chain(top, lines)
    names = declared[1].upper().split()
    if lacking := {"ID", "FORM", "HEAD", "DEPREL"} - set(names):
        raise RelsimError(f"{file.path}:1 names no column {min(lacking)}, so the file holds no dependency parse.")

    def reordered(text: str) -> str:
        cells = text.rstrip("\n").split("\t")
        if text.startswith("#") or text.isspace():
            return text
        named = dict(zip(names, cells, strict=False))
        return (
            "\t".join(named.get(name, "_") for name in _CONLLU) + "\n" if len(cells) >= len(names) else f"{cells[0]}\n"
        )

    return ((number, reordered(text)) for number, text in lines)


def read_parsed(lines: pl.DataFrame, format: str) -> tuple[Parsed, list[Problem]]:
    """The sound sentences among rows of `source_id, line, text`, and what is wrong with each of the rest."""
    starts = (pl.col("line").diff() != 1) | (pl.col("source_id").diff() != 0)
    lines = lines.with_columns(number=starts.fill_null(True).cum_sum())
    is_glued = pl.col("text").shift(-1) == _GLUE
    given_texts = lines.select("number", given=tidy(pl.col("text").str.extract(r"^#\s*text\s*=(.*)")))
    rows = (
        lines.with_columns(is_glued=is_glued)
        .filter(~pl.col("text").str.contains("^#[^\t]*$" if format == "vertical" else "^#"))
        .with_columns(
            pl.col("text")
            .str.split_exact("\t", len(_COLUMNS[format]) - 1)
            .struct.rename_fields(_COLUMNS[format])
            .alias("cells")
        )
        .unnest("cells")
        .with_columns(tidy(pl.col("id", "word", "lemma", "pos", "tag", "head", "dep")))
        .filter(~pl.col("id").str.contains(r"^\d+\.\d+$"))  # Empty nodes are in no basic tree.
    )
    tokens = rows.filter(~pl.col("id").str.contains(r"^\d+-\d+$")).with_columns(
        pl.col("head").cast(pl.Int32, strict=False),
        pl.col("lemma").replace(_NO_LEMMA, [""] * len(_NO_LEMMA)),
        pl.col("tag").replace("_", ""),
        position=pl.col("id").cast(pl.Int32, strict=False),
    )
    faults = _faults(tokens)
    tokens = tokens.join(faults, on="number", how="anti", maintain_order="left")
    sentences = (
        tokens.unique("number", keep="first", maintain_order=True)
        .select("number", "source_id", "line")
        .join(given_texts.filter(pl.col("given") != "").unique("number", keep="first"), on="number", how="left")
        .join(_spelled_out(rows), on="number")
        .sort("number")
        .select("source_id", "line", text=pl.coalesce("given", "text"))
    )
    entity = pl.col("misc").str.extract(r"(?:^|\|)NER?=(?:[BIESLU]-)?([A-Za-z_]{2,})")
    pos = universal_pos(pl.col("pos").fill_null(""), pl.col("tag"), pl.col("lemma"))
    tokens = tokens.with_columns(sentence=pl.col("number").rle_id(), pos=pos, entity=entity)
    return Parsed.of(sentences, tokens), [Problem(*row) for row in faults.drop("number").iter_rows()]


def _spelled_out(rows: pl.DataFrame) -> pl.DataFrame:
    """Each sentence's text from its words, a multiword range standing for the words in it."""
    range_end = pl.col("id").str.extract(r"-(\d+)").cast(pl.Int32, strict=False).forward_fill().over("number")
    inside_range = (pl.col("id").cast(pl.Int32, strict=False) <= range_end).fill_null(False)
    space = (
        pl.when(pl.col("misc").str.contains("SpaceAfter=No") | pl.col("is_glued"))
        .then(pl.lit(""))
        .otherwise(pl.lit(" "))
    )
    text = (pl.col("word") + space).str.join().str.strip_chars_end()
    return rows.filter(~inside_range).group_by("number").agg(text=text)


def _faults(tokens: pl.DataFrame) -> pl.DataFrame:
    """The first fault of each sentence that is not a tree: `number, source_id, line, fault`."""
    size, expected = pl.len().over("number"), pl.int_range(1, pl.len() + 1).over("number")
    fault = (
        pl.when(pl.col("dep").is_null())
        .then(pl.lit("the line has too few tab-separated columns"))
        .when(pl.col("position").ne_missing(expected))
        .then(pl.format("token {} is numbered {}", expected, "id"))
        .when(~pl.col("head").is_between(0, size).fill_null(False))
        .then(pl.lit("the head is not a token of the sentence"))
        .when(pl.col("word") == "")
        .then(pl.lit("the word is empty"))
    )
    tokens = tokens.with_columns(fault=fault)
    offset = pl.when(pl.col("fault").is_null().all().over("number") & (pl.col("head") > 0))
    offsets = tokens.select(offset.then(pl.col("head") - pl.col("position")).otherwise(0)).to_series()
    ancestor = np.arange(len(tokens)) + offsets.to_numpy()
    for _ in range(MAX_SENTENCE_LINES.bit_length()):
        ancestor = ancestor[ancestor]
    rootless = pl.Series((tokens["head"] != 0).fill_null(False).to_numpy()[ancestor])
    cycle = pl.when(rootless & pl.col("fault").is_null().all().over("number")).then(pl.lit("the heads form a cycle"))
    faults = tokens.select("number", "source_id", "line", pl.col("fault").fill_null(cycle)).drop_nulls("fault")
    return faults.unique("number", keep="first", maintain_order=True)
