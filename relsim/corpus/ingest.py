"""Adding files to the corpus."""

import os
from collections import Counter
from collections.abc import Callable, Generator, Iterable
from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path

import polars as pl

from relsim import languages
from relsim.corpus import store
from relsim.corpus.language import language_of
from relsim.corpus.moves import follow_files
from relsim.corpus.reading import outdated_sources, reader_identity
from relsim.corpus.request import Request
from relsim.corpus.skips import note_omissions, note_skipped, record_skipped
from relsim.corpus.sources import forget_deleted, remember_folders, sources_under, take_out, under
from relsim.errors import RelsimError
from relsim.parsing.models import ParserModel, find_model
from relsim.parsing.workers import Outcome, parse_shards
from relsim.progress import MAX_NOTES, Progress
from relsim.readers.files import RECORD_FORMATS, CorpusFile, Unreadable
from relsim.readers.formats import named_file
from relsim.readers.parsed import Parsed
from relsim.readers.shards import Shard, shards_of
from relsim.warehouse.build import changing_inputs, drop_stale
from relsim.warehouse.connection import Warehouse

Parse = Callable[[Iterable[Shard], ParserModel | None], Generator[tuple[Shard, Outcome]]]
Failures = dict[CorpusFile, RelsimError]
_PARSED_ALREADY = "given"
# Appending needs little, and the parser's processes need the rest.
_DATABASE_MEMORY = 400_000_000


def ingest(warehouse: Warehouse, request: Request, progress: Progress, parse: Parse | None = None) -> list[RelsimError]:
    """Parse and store what is new. Returns an error for each file that could not be read and added nothing."""
    is_first = not (warehouse.setting("language") or warehouse.count("sources", complete=True))
    follow_files(warehouse, request.roots, request.files, progress)
    request = _with_own_columns(warehouse, request)
    # A folder that has only files of other kinds left is not empty, unless it is the one that was given.
    others = (path for path in request.skipped if request.files and not path.name.startswith("."))
    forget_deleted(warehouse, request.roots, [*(file.path for file in request.files), *others], progress)
    failures = _settle(warehouse, request, _read(warehouse, request, progress, parse), progress)
    if is_first and not request.language:
        _guess_language(warehouse)
    _read_outdated(warehouse, request, progress, parse)
    return failures


def _with_own_columns(warehouse: Warehouse, request: Request) -> Request:
    """Unless a column is named now, a file that was read before keeps the one that it had."""
    records = warehouse.table("sources", "path", "text_column", complete=True, format=list(RECORD_FORMATS))
    columns = {} if request.text_column else {Path(path): column or None for path, column in records.iter_rows()}
    files = [replace(file, text_column=columns[file.path]) if file.path in columns else file for file in request.files]
    return replace(request, files=files)


def _read(warehouse: Warehouse, request: Request, progress: Progress, parse: Parse | None) -> Failures:
    pending = _register(warehouse, request)
    return _parse(warehouse, pending, request, progress, parse) if pending else {}


def _read_outdated(warehouse: Warehouse, request: Request, progress: Progress, parse: Parse | None) -> None:
    """Read the rest of what another release read, each file with the options that it had then."""
    rows = outdated_sources(warehouse).select("path", "encoding", "text_column").rows()
    if not rows:
        return
    progress.note(
        f"Reading {len(rows):,} other file(s) of the corpus again, since this release reads them differently."
    )
    files = [
        named_file(Path(path), encoding, column or None) for path, encoding, column in rows if os.access(path, os.R_OK)
    ]
    model = request.model
    if model is None and any(file.needs_parser for file in files):
        name = warehouse.setting("model") or language_of(warehouse).spacy_model or ""
        model = find_model(name, progress, ner=warehouse.setting("ner") == "True")
    again = Request([file.path for file in files], files, {}, None, model)
    failed = _read(warehouse, again, progress, parse)
    unreadable = {file.path: error.reason for file, error in failed.items() if isinstance(error, Unreadable)}
    take_out(warehouse, list(sources_under(warehouse, list(unreadable))))
    record_skipped(warehouse, list(unreadable), unreadable)
    note_skipped(unreadable, progress)
    for file, error in failed.items():
        if file.path not in unreadable:
            progress.note(f"{error} Its stored text stays.")
    note_omissions(warehouse, again.roots, progress)


def _guess_language(warehouse: Warehouse) -> None:
    """A parsed file does not name its language, but some show in their script. The first files decide."""
    for language in languages.languages():
        if language.script and warehouse.query("share_in_script", script=language.script).item() > 0.5:
            with changing_inputs(warehouse):
                warehouse.remember("language", language.code)


def _parse(
    warehouse: Warehouse, pending: dict[int, CorpusFile], request: Request, progress: Progress, parse: Parse | None
) -> Failures:
    stored = set(warehouse.table("stored_pieces").iter_rows())
    shards = shards_of(pending, stored)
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
            advance(shard.file_bytes)
    for source_id, count in broken.items():
        if count > MAX_NOTES:
            progress.note(f"{pending[source_id].path}: {count:,} broken sentences are left out in all.")
    return {pending[source_id]: error for source_id, error in failed.items()}


def _settle(warehouse: Warehouse, request: Request, failed: Failures, progress: Progress) -> list[RelsimError]:
    """Record what was skipped. A folder's unreadable documents are no failure, or one scan would stop the rest."""
    held = dict(warehouse.table("sources", "path", "digest", complete=True).iter_rows())
    skipped, failures = dict(request.skipped), {}
    for file, error in failed.items():
        if not file.is_named and held.get(str(file.path)) == file.digest:
            continue  # It was read before, with the options that it needs.
        if isinstance(error, Unreadable) and not file.is_named:
            skipped[file.path] = error.reason
        else:
            failures[file.path] = error
    empty = map(Path, warehouse.query("empty_sources")["path"])
    skipped |= dict.fromkeys(filter(under(request.roots), empty), "it holds no sentences")
    take_out(warehouse, list(sources_under(warehouse, [file.path for file in failed if file.path in skipped])))
    record_skipped(warehouse, request.roots, {**skipped, **failures})
    note_skipped({path: why for path, why in skipped.items() if path not in request.roots}, progress)
    note_omissions(warehouse, request.roots, progress)
    return list(failures.values())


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
            file.digest,
            file.encoding,
            request.model.identity if request.model and file.needs_parser else _PARSED_ALREADY,
            reader_identity(file.format),
            file.text_column or "" if file.format in RECORD_FORMATS else "",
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
        if request.text_column:
            warehouse.remember("text_column", request.text_column)
        remember_folders(warehouse, request.roots)
        files = pl.DataFrame(rows, dict.fromkeys([*store.IDENTITY, "format"], str), orient="row")
        sources = store.register_sources(warehouse, files).select("source_id", "complete")
    return {
        source_id: file
        for (source_id, complete), file in zip(sources.iter_rows(), request.files, strict=True)
        if not complete
    }


def _commit(warehouse: Warehouse, shard: Shard, parsed: Parsed | None) -> None:
    with warehouse.transaction():
        if parsed:
            store.store_parses(warehouse, parsed.sentences, parsed.tokens, parsed.forms, parsed.schemes, parsed.spans)
        pieces = pl.DataFrame(list(shard.pieces), {"source_id": pl.Int32, "piece": pl.Int32}, orient="row")
        warehouse.append("stored_pieces", pieces)
        for name in ("blocks", "links", "omissions"):
            warehouse.append(f"stored_{name}", shard.table(name))
        store.delete_sources(warehouse, list(shard.failed))
        if shard.finished:
            store.complete_sources(warehouse, shard.finished)
            drop_stale(warehouse)
