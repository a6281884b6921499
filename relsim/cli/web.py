"""The command that writes the report."""

from pathlib import Path
from typing import Annotated

import typer

from relsim.cli.app import Database, Encoding, Memory, Workers, app, project
from relsim.cli.terminal import say


@app.command()
def report(
    path: Annotated[Path, typer.Argument(help="The page to write, such as report.html.")],
    evaluate: Annotated[Path | None, typer.Option(help="Labelled pairs on which to score the model.")] = None,
    db: Database = None,
    encoding: Encoding = "utf-8",
    workers: Workers = None,
    memory: Memory = None,
) -> None:
    """Write one HTML page to browse the results in, which works offline."""
    project(db, workers, memory).report(path, evaluate=evaluate, encoding=encoding)
    say(f"Wrote {path}.")
