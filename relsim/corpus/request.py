"""What to ingest, found and checked before any database is touched."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from relsim import languages
from relsim.corpus.skips import note_skipped
from relsim.errors import RelsimError
from relsim.parsing.models import ParserModel, find_model
from relsim.progress import Progress
from relsim.readers.files import CorpusFile, canonical_encoding
from relsim.readers.formats import find_files


@dataclass(frozen=True)
class Request:
    roots: list[Path]
    files: list[CorpusFile]
    skipped: dict[Path, str]
    language: str | None
    model: ParserModel | None
    text_column: str | None = None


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
        note_skipped(skipped, progress)
        raise RelsimError(f"The corpus is empty: no file that relsim reads is in {', '.join(map(str, paths))}.")
    language = language.lower() if language else None
    known = settings.get("language")
    parser = None
    if any(file.needs_parser for file in files):
        name = model or settings.get("model") or languages.language(language or known).spacy_model
        if name is None:
            raise RelsimError(f"Name a spaCy model for the language {language or known!r} with --model.")
        ner = settings.get("ner") == "True" if ner is None else ner
        parser = find_model(name, progress, ner=ner, spare=database.with_name(f"{database.name}.models"))
        if language not in (None, parser.language):
            raise RelsimError(f"The model {name} is for the language {parser.language!r}, not {language!r}.")
        language = parser.language
    if known and language and known != language:
        raise RelsimError(f"{database} holds the language {known!r}. Use another --db for {language!r}.")
    return Request([path.resolve() for path in paths], files, skipped, language, parser, text_column)
