"""The command that prints the taxonomy."""

from typing import TYPE_CHECKING, Annotated

import typer

from relsim.cli.app import Database, Format, OutputFormat, app, project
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
