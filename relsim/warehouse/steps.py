"""What the build graph is made of: SQL models, Python steps and the stored inputs."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from pkgutil import resolve_name
from typing import Any

import polars as pl

from relsim.warehouse.code import digest_of
from relsim.warehouse.files import sql_files

_HEADER_FIELD = re.compile(r"(\w+): (.*)")
_RELATION = re.compile(r"\b(?:(?<!distinct )from|join)\s+([a-z_]\w*)\b(?![.(])")
_CTE = re.compile(r"\b(\w+) as (?:materialized )?\(")
_PARAM = re.compile(r"\bparams\.(\w+)")

# The tables that no step makes, each with the input whose fingerprint covers it.
STORED_TABLES = {
    "sources": "corpus",
    "stored_sentences": "corpus",
    "stored_tokens": "corpus",
    "forms": "corpus",
    "stored_blocks": "corpus",
    "stored_links": "corpus",
    "stored_spans": "corpus",
    "stored_omissions": "corpus",
    "settings": "language",
    "given_thesaurus": "outside thesaurus",
    "labels": "labels",
    "seeds": "seeds",
    "term_list": "term list",
    "stored_skips": "history",
    "earlier_relations": "history",
    "decisions": "history",
    "bootstrap_pairs": "bootstrap pairs",
}


@dataclass(frozen=True)
class SentenceMap:
    """The shape of a step that is a function of whole sentences, and so can run on any part of the corpus, anywhere."""

    source: str  # The view of tokens that it reads.
    columns: tuple[str, ...]
    schema: pl.Schema  # Of its rows.


@dataclass(frozen=True)
class SentenceFunction:
    """What a sentence map applies, and the parse ids of the only sentences that it needs, if it knows them."""

    apply: Callable[[pl.DataFrame], pl.DataFrame]
    sentences: pl.Series | None = None


@dataclass(frozen=True)
class Step:
    """One named relation.

    Its kind is `view`, `table`, or `ephemeral`: rows that exist only while the step that reads them is built.
    A SQL model has a `query`. If it is ephemeral, it must look no further than a sentence of `nodes`,
    since it is run on a batch of sentences at a time.

    A Python step names a `function` as "module:name", so that the module is imported only when it runs. It takes
    the warehouse and the `arguments`, and yields the rows in one or more frames. That of a sentence map instead
    returns a SentenceFunction, or None if there is nothing to find.
    """

    name: str
    kind: str
    meaning: str
    reads: tuple[str, ...]
    params: tuple[str, ...] = ()
    query: str = ""
    function: str = ""
    arguments: tuple[str | int, ...] = ()
    sentence_map: SentenceMap | None = None
    columns: Mapping[str, str] = field(default_factory=dict)
    on_demand: bool = False
    heavy: bool = False  # Whether it grows with the text, and so runs on Spark if there is one.
    remembered: str | None = None  # A stored table that keeps its rows when they go stale.
    partitioned: str | None = None  # A column of the model and of its one parent, by which it can be built in parts.
    compressed: str | None = None  # A text column that is worth the time that zstd takes.

    def call(self, warehouse: object) -> Any:
        return resolve_name(self.function)(warehouse, *self.arguments)

    @cached_property
    def definition(self) -> bytes:
        """Its query, or else how its function is called and a digest of all the code and data behind that."""
        if not self.function:
            return f"{self.kind}\0{self.query}".encode()
        call = repr((self.kind, self.function, self.arguments, self.sentence_map))
        return call.encode() + digest_of(self.function.partition(":")[0])


def sentence_map_step(
    name: str, meaning: str, function: str, shape: SentenceMap, *, reads: tuple[str, ...] = (), **fields: Any
) -> Step:
    return Step(
        name, "ephemeral", meaning, (*reads, shape.source, "parses"), function=function, sentence_map=shape, **fields
    )


def lookup_step(function: str, meaning: str, *reads: str) -> Step:
    """A table of relsim's own data. It has its function's name."""
    return Step(function.partition(":")[2], "table", meaning, reads, function=function)


def load_models() -> list[Step]:
    return [load_model(file) for file in sql_files().values() if file.parent.name != "queries"]


def load_model(file: Path) -> Step:
    """Read a SELECT under a header: prose, then `key:`, `kind:`, and `name: meaning` for some columns."""
    header, _, query = file.read_text(encoding="utf-8").partition("\n\n")
    lines = [line.removeprefix("-- ") for line in header.splitlines()]
    fields = {match[1]: match[2] for line in lines if (match := _HEADER_FIELD.fullmatch(line))}
    prose = " ".join(line for line in lines if not _HEADER_FIELD.fullmatch(line))
    kind, *traits = fields.pop("kind").split(", ")
    code = re.sub(r"--.*", "", query)
    reads = set(_RELATION.findall(code)) - set(_CTE.findall(code)) - {"params"}
    return Step(
        name=file.stem,
        kind=kind,
        meaning=f"{prose} Key: {fields.pop('key')}.",
        reads=tuple(sorted(reads)),
        params=tuple(sorted(set(_PARAM.findall(code)))),
        query=query.strip(),
        partitioned=fields.pop("partition", None),
        compressed=fields.pop("compress", None),
        remembered=fields.pop("remember", None),
        columns=fields,
        on_demand="on demand" in traits,
        heavy="heavy" in traits,
    )
