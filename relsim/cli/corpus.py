"""The commands that fill the database and keep it up to date."""

from pathlib import Path
from typing import Annotated

import typer

from relsim.cli.app import Database, Encoding, Format, Limit, Memory, OutputFormat, Workers, app, project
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
TextColumn = Annotated[
    str | None, typer.Option(help="The column of CSV, JSON lines and Parquet that holds the text. By default, text.")
]
Terms = Annotated[Path | None, typer.Option(help="Your own terms: a list, a glossary or a SKOS file.")]
Stop = Annotated[Path | None, typer.Option(help="Words and phrases that are never terms, one a line.")]
Engine = Annotated[str, typer.Option(help="duckdb, or spark for a cluster.")]
Master = Annotated[str | None, typer.Option(help="For spark: the master, such as spark://HOST:7077 or local[4].")]
WorkDir = Annotated[Path | None, typer.Option(help="For spark: a folder that the driver and all executors share.")]
_SMALL_CORPUS = 100_000


@app.command()
def run(
    paths: Paths,
    db: Database = None,
    model: Model = None,
    language: Language = None,
    ner: Entities = None,
    encoding: Encoding = "utf-8",
    text_column: TextColumn = None,
    terms: Terms = None,
    stop: Stop = None,
    seeds: Seeds = None,
    workers: Workers = None,
    memory: Memory = None,
    engine: Engine = "duckdb",
    master: Master = None,
    work_dir: WorkDir = None,
    format: Format = OutputFormat.table,
) -> None:
    """Ingest, build, and show the strongest relations: the main job."""
    work = project(db, workers, memory, engine=engine, master=master, work_dir=work_dir)
    files = {"seeds": seeds, "terms": terms, "stop": stop}
    counts = work.run(
        paths, model=model, language=language, ner=ner, encoding=encoding, text_column=text_column, **files
    ).row(0, named=True)
    summary = (
        "{files:,} file(s), {sentences:,} distinct sentences, {tokens:,} tokens: a thesaurus of {thesaurus_terms:,} "
        "terms, {pairs:,} pairs with patterns, {relations:,} relations, and a taxonomy of {taxonomy_edges:,} edges."
    )
    if counts["skipped_files"]:
        summary += " {skipped_files:,} file(s) were skipped; the view skipped_files says why."
    if counts["came"] or counts["went"]:
        summary += " {came:,} relations came and {went:,} went; `relsim changes` lists them."
    (write_line if format == OutputFormat.table else say)(summary.format(**counts))
    show(work.relations(limit=8), format, if_empty="No relations were found.")
    if counts["tokens"] < _SMALL_CORPUS:
        say("The corpus is small, so the lists are short. More text gives more and surer results.")
    say(f"It is all in {work.path}. Next, try: relsim tree, similar WORD, relations WORD, or explain X Y.")


@app.command()
def ingest(
    paths: Paths,
    db: Database = None,
    model: Model = None,
    language: Language = None,
    ner: Entities = None,
    encoding: Encoding = "utf-8",
    text_column: TextColumn = None,
    terms: Terms = None,
    stop: Stop = None,
    seeds: Seeds = None,
    workers: Workers = None,
    memory: Memory = None,
    engine: Engine = "duckdb",
    master: Master = None,
    work_dir: WorkDir = None,
) -> None:
    """Parse and store the files that are new or changed."""
    work = project(db, workers, memory, engine=engine, master=master, work_dir=work_dir)
    work.ingest(
        paths,
        model=model,
        language=language,
        ner=ner,
        encoding=encoding,
        text_column=text_column,
        terms=terms,
        stop=stop,
        seeds=seeds,
    )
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
    engine: Engine = "duckdb",
    master: Master = None,
    work_dir: WorkDir = None,
) -> None:
    """Bring stale steps up to date."""
    built = project(db, workers, memory, engine=engine, master=master, work_dir=work_dir).build(target)
    hint = " `relsim changes` lists the relations that came and went." * ("relations" in built)
    say(f"Built {len(built)} step(s).{hint}" if built else "Nothing is stale.")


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
def terms(
    file: Annotated[Path | None, typer.Argument(help="Your own terms: a list, a glossary or a SKOS file.")] = None,
    stop: Stop = None,
    clear: Annotated[bool, typer.Option("--clear", help="Forget all earlier term lists and stop lists.")] = False,
    limit: Limit = 20,
    db: Database = None,
    encoding: Encoding = "utf-8",
    workers: Workers = None,
    memory: Memory = None,
    format: Format = OutputFormat.table,
) -> None:
    """List the multiword terms, after loading any list of your own. Nothing is parsed again."""
    work = project(db, workers, memory)
    if file or stop or clear:
        work.use_terms(file, stop=stop, replace=clear, encoding=encoding)
    show(work.terms(limit=limit), format, if_empty="No multiword term was found.")
    if file or stop or clear:
        say("`relsim build` brings the relations up to date.")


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
