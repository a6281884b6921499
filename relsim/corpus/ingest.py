"""Adding files to the corpus."""

from collections import Counter
from collections.abc import Callable, Generator, Iterable, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import polars as pl

from relsim import languages
from relsim.corpus import store
from relsim.corpus.sources import forget_deleted, forget_skipped, sources_under, take_out, under
from relsim.errors import RelsimError
from relsim.parsing.models import ParserModel, find_model
from relsim.parsing.workers import Outcome, parse_shards
from relsim.progress import MAX_NOTES, Progress, note_some
from relsim.readers.files import RECORD_FORMATS, CorpusFile, Unreadable, canonical_encoding
from relsim.readers.formats import find_files
from relsim.readers.parsed import Parsed
from relsim.readers.shards import Shard, shards_of
from relsim.warehouse.build import changing_inputs, drop_stale
from relsim.warehouse.connection import Warehouse

Parse = Callable[[Iterable[Shard], ParserModel | None], Generator[tuple[Shard, Outcome]]]
_PARSED_ALREADY = "given"
# Appending needs little, and the parser's processes need the rest.
_DATABASE_MEMORY = 400_000_000


@dataclass(frozen=True)
class Request:
    """What to ingest, checked before any database is touched."""

    roots: list[Path]
    files: list[CorpusFile]
    skipped: dict[Path, str]
    encoding: str
    language: str | None
    model: ParserModel | None


def plan(
    paths: Sequence[Path],
    database: Path,
    settings: dict[str, str],
    *,
    model: str | None,
    language: str | None,
    ner: bool | None,
    encoding: str,
    text_column: str | None,
    progress: Progress,
) -> Request:
    """Find the files and the parser. `settings` are those of the database, if there is one."""
    encoding = canonical_encoding(encoding)
    files, skipped = find_files(paths, database, encoding, text_column or settings.get("text_column"))
    if not files and not settings:
        _note_skipped(skipped, progress)
        raise RelsimError(f"The corpus is empty: no file that relsim reads is in {', '.join(map(str, paths))}.")
    language = language.lower() if language else None
    known = settings.get("language")
    parser = None
    if any(file.needs_parser for file in files):
        name = model or settings.get("model") or languages.language(language or known).spacy_model
        if name is None:
            raise RelsimError(f"Name a spaCy model for the language {language or known!r} with --model.")
        parser = find_model(name, progress, ner=settings.get("ner") == "True" if ner is None else ner)
        if language not in (None, parser.language):
            raise RelsimError(f"The model {name} is for the language {parser.language!r}, not {language!r}.")
        language = parser.language
    if known and language and known != language:
        raise RelsimError(f"{database} holds the language {known!r}. Use another --db for {language!r}.")
    return Request([path.resolve() for path in paths], files, skipped, encoding, language, parser)


def ingest(warehouse: Warehouse, request: Request, progress: Progress, parse: Parse | None = None) -> list[RelsimError]:
    """Parse and store what is new. Returns an error for each file that could not be read and added nothing."""
    is_first = not (warehouse.setting("language") or warehouse.count("sources", complete=True))
    forget_deleted(warehouse, request.roots, progress)
    pending = _register(warehouse, request)
    failed = _parse(warehouse, pending, request, progress, parse) if pending else {}
    if is_first and not request.language:
        _guess_language(warehouse)
    return _settle(warehouse, request, failed, progress)


def _guess_language(warehouse: Warehouse) -> None:
    """A parsed file does not name its language, but some show in their script. The first files decide."""
    for language in languages.languages():
        if language.script and warehouse.query("share_in_script", script=language.script).item() > 0.5:
            with changing_inputs(warehouse):
                warehouse.remember("language", language.code)


def _parse(
    warehouse: Warehouse, pending: dict[int, CorpusFile], request: Request, progress: Progress, parse: Parse | None
) -> dict[CorpusFile, RelsimError]:
    stored = set(warehouse.table("stored_pieces").iter_rows())
    shards = shards_of(pending, request.encoding, stored)
    total = sum(file.path.stat().st_size for file in pending.values())
    failed: dict[int, RelsimError] = {}
    parse = parse or partial(parse_shards, processes=warehouse.resources.parser_processes)
    broken: Counter[int] = Counter()
    with (
        warehouse.within_memory(_DATABASE_MEMORY),
        progress.task("parsing", total) as advance,
        closing(parse(shards, request.model)) as outcomes,
    ):
        for shard, (parsed, problems) in outcomes:
            _commit(warehouse, shard, parsed)
            failed |= shard.failed
            for source_id, line, fault in problems:
                broken[source_id] += 1
                if broken[source_id] <= MAX_NOTES:
                    progress.note(f"{pending[source_id].path}:{line}: {fault}. The sentence is left out.")
            advance(shard.file_bytes + shard.resumed_bytes)
    for source_id, count in broken.items():
        if count > MAX_NOTES:
            progress.note(f"{pending[source_id].path}: {count:,} broken sentences are left out in all.")
    return {pending[source_id]: error for source_id, error in failed.items()}


def _settle(
    warehouse: Warehouse, request: Request, failed: dict[CorpusFile, RelsimError], progress: Progress
) -> list[RelsimError]:
    """Record what was skipped. A folder's unreadable documents are no failure, or one scan would stop the rest."""
    held = dict(warehouse.table("sources", "path", "digest", complete=True).iter_rows())
    skipped, failures = dict(request.skipped), {}
    for file, error in failed.items():
        if not file.is_named and held.get(str(file.path)) == file.digest():
            continue  # It was read before, with the options that it needs.
        if isinstance(error, Unreadable) and not file.is_named:
            skipped[file.path] = error.reason
        else:
            failures[file.path] = error
    empty = map(Path, warehouse.query("empty_sources")["path"])
    skipped |= dict.fromkeys(filter(under(request.roots), empty), "it holds no sentences")
    take_out(warehouse, list(sources_under(warehouse, [file.path for file in failed if file.path in skipped])))
    with warehouse.transaction():
        forget_skipped(warehouse, request.roots)
        reasons = [(_printable(path), _printable(why)) for path, why in (skipped | failures).items()]
        warehouse.append("stored_skips", pl.DataFrame(reasons, {"path": str, "reason": str}, orient="row"))
    _note_skipped({path: why for path, why in skipped.items() if path not in request.roots}, progress)
    return list(failures.values())


def _printable(name: object) -> str:
    return str(name).encode(errors="replace").decode()


def _note_skipped(skipped: Mapping[Path, str], progress: Progress) -> None:
    notes = (f"Skipped {path}: {skipped[path]}." for path in sorted(skipped))
    note_some(progress, notes, f"Skipped {len(skipped):,} files in all. The view skipped_files lists them.")


def checked_size(warehouse: Warehouse, failures: list[RelsimError], progress: Progress) -> int:
    """The number of distinct sentences. Raises if a file could not be read, or if there is still nothing to work on."""
    sentences = warehouse.count("parses")
    for failure in failures[:-1]:
        progress.note(str(failure))
    if failures:
        raise RelsimError(f"{failures[-1]} Nothing of it was added{'; the other files are kept' * bool(sentences)}.")
    if not sentences:
        raise RelsimError("The corpus is empty: its files hold no sentences.")
    return sentences


def _register(warehouse: Warehouse, request: Request) -> dict[int, CorpusFile]:
    """The files that are new, changed or unfinished, by source id."""
    rows = [
        (
            str(file.path),
            file.digest(),
            request.encoding,
            (request.model.identity if request.model and file.needs_parser else _PARSED_ALREADY)
            + (f", column {file.text_column}" if file.text_column and file.format in RECORD_FORMATS else ""),
            file.format,
        )
        for file in request.files
    ]
    with changing_inputs(warehouse):
        if request.language:
            warehouse.remember("language", request.language)
        if request.model:
            warehouse.remember("model", request.model.name)
            warehouse.remember("ner", str(request.model.ner))
        for column in {file.text_column for file in request.files if file.text_column}:
            warehouse.remember("text_column", column)
        files = pl.DataFrame(rows, dict.fromkeys(["path", "digest", "encoding", "parser", "format"], str), orient="row")
        sources = store.register_sources(warehouse, files).select("source_id", "complete")
    return {
        source_id: file
        for (source_id, complete), file in zip(sources.iter_rows(), request.files, strict=True)
        if not complete
    }


def _commit(warehouse: Warehouse, shard: Shard, parsed: Parsed | None) -> None:
    with warehouse.transaction():
        if parsed:
            store.store_parses(warehouse, parsed.sentences, parsed.tokens, parsed.forms, parsed.schemes)
        pieces = pl.DataFrame(list(shard.pieces), {"source_id": pl.Int32, "piece": pl.Int32}, orient="row")
        warehouse.append("stored_pieces", pieces)
        store.delete_sources(warehouse, list(shard.failed))
        if shard.finished:
            store.complete_sources(warehouse, shard.finished)
            drop_stale(warehouse)
