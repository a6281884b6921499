"""The commands that fill the database and keep it up to date."""

from pathlib import Path
from typing import Annotated

import typer

from relsim.cli.app import Database, Encoding, Format, Memory, OutputFormat, Workers, app, project
from relsim.cli.output import show, write_line
from relsim.cli.terminal import say
from relsim.errors import RelsimError

Paths = Annotated[list[Path], typer.Argument(metavar="PATH...", help="Files and folders.")]
Model = Annotated[
    str | None,
    typer.Option(help="A spaCy model's name or folder. Otherwise RELSIM_MODEL, or the one last used."),
]
Language = Annotated[str | None, typer.Option(help="The language's code, such as en. By default the model's.")]
Entities = Annotated[
    bool | None, typer.Option("--ner/--no-ner", help="Tag named entities too, which is slower. It is remembered.")
]
Seeds = Annotated[Path | None, typer.Option(help="A file of seed patterns to use in place of the shipped ones.")]
_SMALL_CORPUS = 100_000


@app.command()
def run(
    paths: Paths,
    db: Database = None,
    model: Model = None,
    language: Language = None,
    ner: Entities = None,
    encoding: Encoding = "utf-8",
    seeds: Seeds = None,
    workers: Workers = None,
    memory: Memory = None,
    format: Format = OutputFormat.table,
) -> None:
    """Ingest, build, and show the strongest relations: the main job."""
    work = project(db, workers, memory)
    counts = work.run(paths, model=model, language=language, ner=ner, encoding=encoding, seeds=seeds).row(0, named=True)
    summary = (
        "{files:,} file(s), {sentences:,} distinct sentences, {tokens:,} tokens: a thesaurus of {thesaurus_terms:,} "
        "terms, {pairs:,} pairs with patterns, {relations:,} relations."
    )
    (write_line if format == OutputFormat.table else say)(summary.format(**counts))
    show(work.relations(limit=8), format, if_empty="No relations were found.")
    if counts["tokens"] < _SMALL_CORPUS:
        say("The corpus is small, so the lists are short. More text gives more and surer results.")
    say(f"It is all in {work.path}. Next, try: relsim similar WORD, relations WORD, or explain X Y.")


@app.command()
def ingest(
    paths: Paths,
    db: Database = None,
    model: Model = None,
    language: Language = None,
    ner: Entities = None,
    encoding: Encoding = "utf-8",
    seeds: Seeds = None,
    workers: Workers = None,
    memory: Memory = None,
) -> None:
    """Parse and store the files that are new or changed."""
    work = project(db, workers, memory)
    work.ingest(paths, model=model, language=language, ner=ner, encoding=encoding, seeds=seeds)
    say(f"The corpus has {work.sql('select count(*) from parses').item():,} distinct sentences.")


@app.command()
def remove(paths: Paths, db: Database = None, format: Format = OutputFormat.table) -> None:
    """Take files or folders out of the corpus."""
    show(project(db).remove(paths), format)


@app.command()
def build(
    target: Annotated[str | None, typer.Argument(help="One step. By default, all that run builds.")] = None,
    db: Database = None,
    workers: Workers = None,
    memory: Memory = None,
) -> None:
    """Bring stale steps up to date."""
    built = project(db, workers, memory).build(target)
    say(f"Built {', '.join(built)}." if built else "Nothing is stale.")


@app.command()
def status(db: Database = None, format: Format = OutputFormat.table) -> None:
    """Say which steps are stale and why, and how long each took."""
    show(project(db).status(), format)


@app.command("set", context_settings={"ignore_unknown_options": True})
def set_param(
    name: Annotated[str | None, typer.Argument(help="A parameter. Leave it out to list them all.")] = None,
    value: Annotated[str | None, typer.Argument(help="Its new value.")] = None,
    db: Database = None,
    format: Format = OutputFormat.table,
) -> None:
    """Change a parameter, or list them."""
    if name is None:
        show(project(db).params(), format)
    elif value is None:
        raise RelsimError(f"Give a value too: relsim set {name} VALUE")
    else:
        project(db).set(name, value)
        say(f"{name} is now {value}. `relsim build` brings what reads it up to date.")


@app.command()
def thesaurus(
    file: Annotated[Path | None, typer.Argument(help="Lines of word, word and score, parted by tabs.")] = None,
    own: Annotated[bool, typer.Option("--own", help="Go back to the corpus's own thesaurus.")] = False,
    db: Database = None,
    encoding: Encoding = "utf-8",
) -> None:
    """Draw the candidate pairs from an outside thesaurus in JoBimText's form."""
    if (file is None) != own:
        raise RelsimError("Name a thesaurus file, or give --own. To look a word up, use `relsim similar WORD`.")
    entries = project(db).use_thesaurus(file, encoding=encoding)
    source = f"its {entries:,} noun entries" if file else "the corpus's own thesaurus"
    say(f"`relsim build` draws the candidate pairs from {source}.")
