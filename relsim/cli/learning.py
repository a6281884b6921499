"""The commands that teach the model and apply it."""

from pathlib import Path
from typing import Annotated

import typer

from relsim.cli.app import (
    Database,
    Encoding,
    Format,
    Memory,
    OutputFormat,
    Workers,
    app,
    project,
)
from relsim.cli.output import show
from relsim.cli.terminal import say
from relsim.errors import RelsimError


@app.command()
def seeds(
    file: Annotated[Path | None, typer.Argument(help="Rows of relation and pattern, to use from now on.")] = None,
    db: Database = None,
    encoding: Encoding = "utf-8",
    format: Format = OutputFormat.table,
) -> None:
    """List the seed patterns, or replace them with those of a file."""
    show(project(db).seeds(file, encoding=encoding), format)
    if file:
        say("`relsim build` learns from them.")


@app.command()
def labels(
    file: Annotated[Path | None, typer.Argument(help="Rows of x, y and relation, a review sheet, or SKOS.")] = None,
    clear: Annotated[bool, typer.Option("--clear", help="Forget all labels, and import none.")] = False,
    replace: Annotated[bool, typer.Option("--replace", help="Forget all earlier labels.")] = False,
    db: Database = None,
    encoding: Encoding = "utf-8",
    format: Format = OutputFormat.table,
) -> None:
    """Import labelled pairs, or the decisions of a review."""
    if (file is None) != clear:
        raise RelsimError("Name a file of labelled pairs, or give --clear.")
    if file is None:
        project(db).clear_labels()
        say("The labels are forgotten. `relsim build` brings the relations up to date.")
        return
    show(counts := project(db).labels(file, encoding=encoding, replace=replace), format)
    if "precision" in counts:
        say("`relsim build` applies the decisions, and learns from them.")
    else:
        say("`relsim build` adds them to the relations, and `relsim train` also learns from them.")


@app.command()
def train(
    db: Database = None, workers: Workers = None, memory: Memory = None, format: Format = OutputFormat.table
) -> None:
    """Fit the model on the labels, and score every candidate pair with it."""
    show(project(db, workers, memory).train(), format)


@app.command()
def predict(
    file: Annotated[Path, typer.Argument(help="Rows of x and y.")],
    details: Annotated[bool, typer.Option("--details", help="Add the columns origin and inferred.")] = False,
    db: Database = None,
    encoding: Encoding = "utf-8",
    workers: Workers = None,
    memory: Memory = None,
    format: Format = OutputFormat.table,
) -> None:
    """Label a list of pairs. One that the corpus says nothing of gets "no evidence"."""
    show(project(db, workers, memory).predict(file, details=details, encoding=encoding), format)


@app.command()
def bootstrap(
    file: Annotated[Path | None, typer.Argument(help="Seeds: rows of x, y and relation. They are remembered.")] = None,
    own: Annotated[bool, typer.Option("--own", help="Forget the seeds, and start from the surest relations.")] = False,
    limit: Annotated[int, typer.Option("--limit", "-n", min=1, max=10**9, help="How many rows of each relation.")] = 10,
    db: Database = None,
    encoding: Encoding = "utf-8",
    workers: Workers = None,
    memory: Memory = None,
    format: Format = OutputFormat.table,
) -> None:
    """Grow seed pairs into patterns and more pairs, and show the strongest."""
    rows = project(db, workers, memory).bootstrap(file, own=own, limit=limit, encoding=encoding)
    show(rows, format, if_empty="No pattern matches two seeds. Add seeds that occur together in the corpus.")
    say("These are unchecked evidence, not facts. All are in the views relation_instances and relation_patterns.")
