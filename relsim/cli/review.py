"""The commands around a review."""

from pathlib import Path
from typing import Annotated

import typer

from relsim.cli.app import Database, Format, OutputFormat, app, export_app, project
from relsim.cli.output import show
from relsim.cli.terminal import say


@export_app.command("review")
def export_review(
    path: Annotated[Path, typer.Argument(help="A name that ends in .xlsx or .csv.")],
    relation: Annotated[str | None, typer.Option(help="Only this relation, such as is-a, part-of or sibling.")] = None,
    limit: Annotated[int, typer.Option("--limit", "-n", min=1, max=10**6, help="How many rows.")] = 200,
    random: Annotated[bool, typer.Option("--random", help="Take a random sample, to measure precision.")] = False,
    db: Database = None,
) -> None:
    """Write a spreadsheet of the relations most worth checking."""
    count = project(db).export_review(path, relation=relation, limit=limit, random=random)
    say(f"Wrote {count:,} relations to {path}. In its column decision, write accept, reject, reverse or a relation.")
    say(f"Then load it with: relsim labels {path}")


@app.command()
def precision(db: Database = None, format: Format = OutputFormat.table) -> None:
    """Show the precision that the review's decisions imply."""
    show(
        project(db).precision(),
        format,
        if_empty="Nothing is reviewed yet. Start with: relsim export review review.xlsx",
    )


@app.command()
def changes(
    limit: Annotated[
        int | None, typer.Option("--limit", "-n", min=1, max=10**9, help="At most this many of each.")
    ] = None,
    db: Database = None,
    format: Format = OutputFormat.table,
) -> None:
    """List the relations that came and went with the last change."""
    show(project(db).changes(limit=limit), format, if_empty="No relation came or went.")
