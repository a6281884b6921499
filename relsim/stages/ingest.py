"""Adding files to the corpus, and taking them out."""

from collections import Counter
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

import polars as pl

from relsim.errors import RelsimError
from relsim.progress import Progress
from relsim.stages.teaching import store_seeds
from relsim.text.files import CorpusFile, canonical_encoding
from relsim.text.formats import find_files
from relsim.text.parsing.models import DEFAULT_MODELS, ParserModel, find_model
from relsim.text.pieces import Shard, shards_of
from relsim.text.seed_files import read_seeds
from relsim.text.shard import Parsed
from relsim.text.workers import parse_shards
from relsim.warehouse import corpus
from relsim.warehouse.build import changing_inputs, drop_stale
from relsim.warehouse.connection import Warehouse

_PARSED_ALREADY = "given"
_NOTES_PER_FILE = 20
_MOSTLY_CHINESE = r"select avg(cast(regexp_matches(word, '\p{Han}') as integer)) > 0.5 from forms"
# Appending needs little, and the parser's processes need the rest.
_DATABASE_MEMORY = 400_000_000


@dataclass(frozen=True)
class Request:
    """What to ingest, checked before any database is touched."""

    files: list[CorpusFile]
    folders: list[Path]
    encoding: str
    language: str | None
    model: ParserModel | None
    seeds: tuple[pl.DataFrame, str] | None  # With the name of their file.


def plan(
    paths: Sequence[Path],
    database: Path,
    settings: dict[str, str],
    *,
    model: str | None,
    language: str | None,
    ner: bool | None,
    encoding: str,
    seeds: Path | None,
    progress: Progress,
) -> Request:
    """Find the files and the parser. `settings` are those of the database, if there is one."""
    encoding = canonical_encoding(encoding)
    own_seeds = (read_seeds(seeds, encoding), str(seeds.resolve())) if seeds else None
    files, skipped = find_files(paths, database, encoding)
    if skipped:
        progress.note(f"Skipped {len(skipped):,} file(s) of a kind that relsim does not read: {_some_of(skipped)}")
    if not files:
        raise RelsimError(f"The corpus is empty: no file that relsim reads is in {', '.join(map(str, paths))}.")

    language = language.lower() if language else None
    known = settings.get("language")
    parser = None
    if any(file.needs_parser for file in files):
        name = model or settings.get("model") or DEFAULT_MODELS.get(language or known or "en")
        if name is None:
            raise RelsimError(f"Name a spaCy model for the language {language or known!r} with --model.")
        parser = find_model(name, progress, ner=settings.get("ner") == "True" if ner is None else ner)
        if language not in (None, parser.language):
            raise RelsimError(f"The model {name} is for the language {parser.language!r}, not {language!r}.")
        language = parser.language
    if known and language and known != language:
        raise RelsimError(f"{database} holds the language {known!r}. Use another --db for {language!r}.")
    return Request(files, [path.resolve() for path in paths if path.is_dir()], encoding, language, parser, own_seeds)


def ingest(warehouse: Warehouse, request: Request, progress: Progress) -> list[RelsimError]:
    """Parse and store what is new. Returns an error for each file that could not be read and added nothing."""
    is_first = not (warehouse.setting("language") or warehouse.value("select bool_or(complete) from sources"))
    _forget_deleted(warehouse, request.folders, progress)
    pending = _register(warehouse, request)
    if request.seeds:
        store_seeds(warehouse, *request.seeds)
    if not pending:
        return []
    stored = set(warehouse.rows("select source_id, piece from stored_pieces"))
    shards = shards_of(pending, request.encoding, stored)
    total = sum(file.path.stat().st_size for file in pending.values())
    failures: list[RelsimError] = []
    broken: Counter[int] = Counter()
    warehouse.limit_memory(min(_DATABASE_MEMORY, warehouse.resources.database_memory))
    with (
        progress.task("parsing", total) as advance,
        closing(parse_shards(shards, request.model, warehouse.resources.parser_processes)) as outcomes,
    ):
        for shard, (parsed, problems) in outcomes:
            _commit(warehouse, shard, parsed)
            failures += shard.failed.values()
            for source_id, line, fault in problems:
                broken[source_id] += 1
                if broken[source_id] <= _NOTES_PER_FILE:
                    progress.note(f"{pending[source_id].path}:{line}: {fault}. The sentence is left out.")
            advance(shard.file_bytes + shard.resumed_bytes)
    warehouse.limit_memory(warehouse.resources.database_memory)
    # A parsed file does not name its language, but Chinese shows in its script. The first files decide.
    if is_first and not request.language and warehouse.value(_MOSTLY_CHINESE):
        with changing_inputs(warehouse):
            warehouse.remember("language", "zh")
    for source_id, count in broken.items():
        if count > _NOTES_PER_FILE:
            progress.note(f"{pending[source_id].path}: {count:,} broken sentences are left out in all.")
    return failures


def check_outcome(warehouse: Warehouse, failures: list[RelsimError], progress: Progress) -> None:
    """Raise if a file could not be read, or if there is still nothing to work on."""
    sentences = warehouse.value("select count(*) from parses")
    for failure in failures[:-1]:
        progress.note(str(failure))
    if failures:
        raise RelsimError(f"{failures[-1]} Nothing of it was added{'; the other files are kept' * bool(sentences)}.")
    if not sentences:
        raise RelsimError("The corpus is empty: its files hold no sentences.")


def _forget_deleted(warehouse: Warehouse, folders: list[Path], progress: Progress) -> None:
    """A folder that is ingested again should give what a fresh build would, so its deleted files go."""
    gone = {source_id: path for source_id, path in _sources_under(warehouse, folders).items() if not path.exists()}
    if gone:
        _delete(warehouse, list(gone))
        deleted = list(dict.fromkeys(gone.values()))
        progress.note(f"Removed {len(deleted):,} file(s) that the folder no longer has: {_some_of(deleted)}")


def _some_of(files: list[Path]) -> str:
    return ", ".join(map(str, files[:5])) + (", ..." if len(files) > 5 else "")


def _register(warehouse: Warehouse, request: Request) -> dict[int, CorpusFile]:
    """The files that are new, changed or unfinished, by source id."""
    rows = [
        (
            str(file.path),
            file.digest(),
            request.encoding,
            request.model.identity if request.model and file.needs_parser else _PARSED_ALREADY,
        )
        for file in request.files
    ]
    with changing_inputs(warehouse):
        if request.language:
            warehouse.remember("language", request.language)
        if request.model:
            warehouse.remember("model", request.model.name)
            warehouse.remember("ner", str(request.model.ner))
        files = pl.DataFrame(rows, ["path", "digest", "encoding", "parser"], orient="row")
        sources = corpus.register_sources(warehouse, files).select("source_id", "complete")
    return {
        source_id: file
        for (source_id, complete), file in zip(sources.iter_rows(), request.files, strict=True)
        if not complete
    }


def _commit(warehouse: Warehouse, shard: Shard, parsed: Parsed | None) -> None:
    with warehouse.transaction():
        if parsed:
            corpus.store_parses(warehouse, parsed.sentences, parsed.tokens, parsed.forms, parsed.schemes)
        pieces = pl.DataFrame(list(shard.pieces), {"source_id": pl.Int32, "piece": pl.Int32}, orient="row")
        warehouse.append("stored_pieces", pieces)
        corpus.delete_sources(warehouse, list(shard.failed))
        if shard.finished:
            corpus.complete_sources(warehouse, shard.finished)
            drop_stale(warehouse)


def remove(warehouse: Warehouse, paths: Sequence[Path]) -> list[str]:
    """Take out the sources at or under the paths, which need not exist any more. Returns their names."""
    chosen = _sources_under(warehouse, [path.resolve() for path in paths])
    for path in paths:
        resolved = path.resolve()
        if not any(source.is_relative_to(resolved) for source in chosen.values()):
            raise RelsimError(f"{path} is not in the corpus. The table `sources` lists what is.")
    _delete(warehouse, list(chosen))
    return sorted(set(map(str, chosen.values())))


def _sources_under(warehouse: Warehouse, roots: Sequence[Path]) -> dict[int, Path]:
    sources = ((i, Path(path)) for i, path in warehouse.rows("select source_id, path from sources order by path"))
    return {source_id: path for source_id, path in sources if any(map(path.is_relative_to, roots))}


def _delete(warehouse: Warehouse, source_ids: list[int]) -> None:
    with changing_inputs(warehouse):
        corpus.delete_sources(warehouse, source_ids)
        corpus.delete_unused_forms(warehouse)
