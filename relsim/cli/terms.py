"""The command that lists terms, and loads the user's."""

from pathlib import Path
from typing import Annotated

import typer

from relsim.cli.app import Database, Encoding, Format, Limit, Memory, OutputFormat, Stop, Workers, app, project
from relsim.cli.output import show
from relsim.cli.terminal import say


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
