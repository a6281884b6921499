"""Parsed sentences in the shape in which they are stored, whichever reader or parser made them."""

from collections.abc import Iterable
from dataclasses import dataclass
from hashlib import blake2b
from typing import NamedTuple

import numpy as np
import polars as pl

SPAN_SCHEMA = {"sentence": pl.Int64, "kind": pl.String, "start": pl.Int32, "text": pl.String}
_FORM = ["word", "lemma", "pos", "tag"]
# Labels that give a scheme away. WaCky's are upper-case; spaCy's English ones hang objects on prepositions.
_SCHEME_LABELS = {"wacky": {"NMOD", "PMOD", "SBJ"}, "spacy": {"prep", "pobj", "dobj", "attr", "ROOT"}}


def distinct(frame: pl.DataFrame) -> tuple[pl.DataFrame, np.ndarray]:
    """The distinct rows in order of appearance, and for each row of `frame` its index among them."""
    first = frame.with_row_index().select(pl.first("index").over(frame.columns)).to_series().to_numpy()
    is_first = first == np.arange(len(first))
    return frame.filter(is_first), (np.cumsum(is_first) - 1)[first]


def stable_keys(texts: Iterable[str]) -> np.ndarray:
    """A 63-bit key for each text, the same on every machine and in every release."""
    digests = b"".join([blake2b(text.encode(), digest_size=8).digest() for text in texts])
    return (np.frombuffer(digests, "<u8") >> np.uint64(1)).astype(np.int64)


class Problem(NamedTuple):
    """Why a sentence was left out."""

    source_id: int
    line: int
    fault: str


@dataclass(frozen=True)
class Parsed:
    sentences: pl.DataFrame  # sentence, source_id, block, line, text, sentence_id, parse_key
    tokens: pl.DataFrame  # sentence, position, form, head, dep, entity
    forms: pl.DataFrame  # form, form_key, word, lemma, pos, tag
    schemes: pl.DataFrame  # source_id, scheme
    spans: pl.DataFrame  # sentence, kind, start, text

    @classmethod
    def of(cls, sentences: pl.DataFrame, tokens: pl.DataFrame, spans: pl.DataFrame | None = None) -> "Parsed":
        """Pack rows of `source_id, line, text`, and their tokens, whose `sentence` is such a row's index."""
        tokens = tokens.with_columns(pl.col("lemma").replace("", None).fill_null(pl.col("word")))
        forms, form_of = distinct(tokens.select(_FORM))
        form_keys = stable_keys(forms.select(pl.concat_str(_FORM, separator="\t")).to_series())
        tokens = tokens.select("sentence", "position", "head", "dep", "entity", form=form_of)
        sentences = sentences.with_row_index("sentence").with_columns(
            sentence_id=stable_keys(sentences["text"]), parse_key=_parse_keys(tokens, form_keys[form_of])
        )
        labels = tokens.select("dep", source_id=sentences["source_id"][tokens["sentence"]]).unique()
        schemes = [
            (source_id, next((name for name, signs in _SCHEME_LABELS.items() if signs & set(deps)), "ud"))
            for source_id, deps in labels.group_by("source_id").agg("dep").iter_rows()
        ]
        return cls(
            sentences,
            tokens,
            forms.with_row_index("form").with_columns(form_key=form_keys),
            pl.DataFrame(schemes, {"source_id": pl.Int32, "scheme": pl.String}, orient="row"),
            pl.DataFrame(schema=SPAN_SCHEMA) if spans is None else spans,
        )


def _parse_keys(tokens: pl.DataFrame, form_keys: np.ndarray) -> np.ndarray:
    """A checksum of each sentence's annotation. It picks one of several parses whatever the load order."""
    arcs, arc_of = distinct(tokens.select("head", pl.concat_str("dep", "entity", separator=" ", ignore_nulls=True)))
    arc_keys = stable_keys(f"{head} {dep}" for head, dep in arcs.iter_rows())
    positions = tokens["position"].to_numpy().astype(np.int64)
    mixed = (form_keys ^ arc_keys[arc_of]) * (2 * positions + 1)
    return np.add.reduceat(mixed, np.flatnonzero(positions == 1)) if len(mixed) else mixed
