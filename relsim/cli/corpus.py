"""The commands that fill the database."""

from pathlib import Path
from typing import Annotated

import typer

from relsim.cli.app import (
    Database,
    Encoding,
    Engine,
    Format,
    Master,
    Memory,
    OutputFormat,
    Stop,
    WorkDir,
    Workers,
    app,
    project,
)
from relsim.cli.output import show, write_line
from relsim.cli.terminal import say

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
    sentences = work.ingest(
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
    say(f"The corpus has {sentences:,} distinct sentences.")


@app.command()
def remove(paths: Paths, db: Database = None, format: Format = OutputFormat.table) -> None:
    """Take files or folders out of the corpus."""
    show(project(db).remove(paths), format)
