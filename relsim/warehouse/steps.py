"""What the build graph is made of: SQL models, Python stages and the stored inputs."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

import polars as pl

from relsim.warehouse.files import SQL

_HEADER_FIELD = re.compile(r"(\w+): (.*)")
_RELATION = re.compile(r"\b(?:(?<!distinct )from|join)\s+([a-z_]\w*)\b(?![.(])")
_CTE = re.compile(r"\b(\w+) as (?:materialized )?\(")
_QUERY = re.compile(rb'\.query(?:_text)?\(\s*"(\w+)"')
_PARAM = re.compile(r"\bparams\.(\w+)")

# The tables that no step makes, each with the input whose fingerprint covers it.
STORED_TABLES = {
    "sources": "corpus",
    "stored_sentences": "corpus",
    "stored_tokens": "corpus",
    "forms": "corpus",
    "settings": "language",
    "given_thesaurus": "outside thesaurus",
    "labels": "labels",
    "seeds": "seeds",
    "term_list": "term list",
    "stored_skips": "history",
    "earlier_relations": "history",
    "decisions": "history",
    "relation_seeds": "relation seeds",
}


Walker = Callable[[pl.DataFrame], pl.DataFrame]


@dataclass(frozen=True)
class Walk:
    """A function of whole sentences, which can therefore run on any part of the corpus, anywhere."""

    source: str  # The view of tokens that it reads.
    columns: tuple[str, ...]
    prepare: Callable[..., Walker | None]  # Takes the warehouse. None says that there is nothing to find.
    schema: pl.Schema
    pairs: str | None = None  # It needs only the sentences that hold a pair of this relation.


@dataclass(frozen=True)
class Step:
    """One named relation.

    Its kind is `view`, `table`, or `stream`: rows that exist only while the step that reads them is built.
    A SQL model has a `query`. If it is a stream, it must look no further than a sentence of `nodes`,
    since it is run on a batch of sentences at a time.
    A Python stage has `run`, which takes the warehouse and yields the rows
    in one or more frames, and `code`, the files that define it.
    """

    name: str
    kind: str
    meaning: str
    reads: tuple[str, ...]
    params: tuple[str, ...] = ()
    query: str = ""
    run: Callable[..., Iterable[pl.DataFrame]] | None = None
    walk: Walk | None = None  # What `run` does, if it is a walk.
    code: tuple[Path, ...] = ()
    columns: Mapping[str, str] = field(default_factory=dict)
    on_demand: bool = False
    heavy: bool = False  # Whether it grows with the text, and so runs on Spark if there is one.
    remembered: str | None = None  # A stored table that keeps its rows when they go stale.
    sliced: str | None = None  # A column of the model and of its one parent, by which it can be built in parts.
    compressed: str | None = None  # A text column that is worth the time that zstd takes.

    @cached_property
    def definition(self) -> bytes:
        """Its query, or its source files and the files in sql/queries that they run."""
        code = list(map(Path.read_bytes, self.code))
        queries = [(SQL / "queries" / f"{name.decode()}.sql").read_bytes() for name in _QUERY.findall(b"".join(code))]
        return b"\0".join([self.kind.encode(), self.query.encode(), *code, *queries])


def load_models() -> list[Step]:
    return [load_model(file) for file in sorted(SQL.glob("*/*.sql")) if file.parent.name != "queries"]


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
        sliced=fields.pop("slice", None),
        compressed=fields.pop("compress", None),
        remembered=fields.pop("remember", None),
        columns=fields,
        on_demand="on demand" in traits,
        heavy="heavy" in traits,
    )
