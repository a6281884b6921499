"""The commands around the taxonomy: reading, reviewing and exporting it."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from relsim.cli.app import Database, Encoding, Format, Memory, OutputFormat, Workers, app, export_app, project
from relsim.cli.output import show, write_line
from relsim.cli.terminal import say

if TYPE_CHECKING:
    import polars as pl


@app.command()
def tree(
    term: Annotated[str | None, typer.Argument(help="A word. By default, the broadest terms.")] = None,
    depth: Annotated[int, typer.Option(min=1, max=100, help="How many levels to show beneath it.")] = 2,
    limit: Annotated[int, typer.Option("--limit", "-n", min=1, max=10**9, help="How many children of each term.")] = 15,
    db: Database = None,
    format: Format = OutputFormat.table,
) -> None:
    """Print a branch of the taxonomy."""
    rows = project(db).tree(term, depth=depth, limit=limit)
    if format != OutputFormat.table or rows.is_empty():
        show(rows, format, if_empty="The taxonomy is empty.")
        return
    _draw(rows)
    if len(rows) == 1:
        say("It has no broader and no narrower term.")


def _draw(rows: "pl.DataFrame") -> None:
    broader = [f"{term} ({score:.2f})" for term, score in rows.filter(depth=-1).select("term", "score").iter_rows()]
    shown = dict(rows.group_by("parent").len().iter_rows())
    for term, depth, _, score, children in rows.iter_rows():
        if depth >= 0:
            more = children - shown.get(term, 0)
            detail = f" ({score:.2f})" if depth else f", a kind of {', '.join(broader)}" if broader else ""
            write_line(f"{'    ' * depth}{term}{detail}{f' [+{more:,}]' if more > 0 else ''}")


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


@app.command()
def precision(db: Database = None, format: Format = OutputFormat.table) -> None:
    """Show the precision that the review's decisions imply."""
    show(
        project(db).precision(),
        format,
        if_empty="Nothing is reviewed yet. Start with: relsim export review review.xlsx",
    )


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


@export_app.command("review")
def export_review(
    path: Annotated[Path, typer.Argument(help="A name that ends in .xlsx or .csv.")],
    relation: Annotated[str | None, typer.Option(help="Only this relation, such as hypernym.")] = None,
    limit: Annotated[int, typer.Option("--limit", "-n", min=1, max=10**6, help="How many rows.")] = 200,
    random: Annotated[bool, typer.Option("--random", help="Take a random sample, to measure precision.")] = False,
    db: Database = None,
) -> None:
    """Write a spreadsheet of the relations most worth checking."""
    count = project(db).export_review(path, relation=relation, limit=limit, random=random)
    say(f"Wrote {count:,} relations to {path}. In its column decision, write accept, reject, reverse or a relation.")
    say(f"Then load it with: relsim labels {path}")


@export_app.command("relations")
def export_relations(
    path: Annotated[Path, typer.Argument(help="A name that ends in .csv, .tsv or .parquet.")], db: Database = None
) -> None:
    """Write every relation with its best sentence."""
    say(f"Wrote {project(db).export_relations(path):,} relations to {path}.")


@export_app.command("graphml")
def export_graphml(path: Path, db: Database = None) -> None:
    """Write the relations as a graph, for Gephi, yEd or networkx."""
    say(f"Wrote {project(db).export_graphml(path):,} edges to {path}.")


@export_app.command("skos")
def export_skos(
    path: Annotated[Path, typer.Argument(help="A name that ends in .ttl.")],
    base: Annotated[
        str | None, typer.Option(help="What the URIs start with, such as https://example.org/terms/.")
    ] = None,
    db: Database = None,
) -> None:
    """Write the taxonomy as SKOS, in Turtle."""
    say(f"Wrote {project(db).export_skos(path, base=base):,} concepts to {path}.")
