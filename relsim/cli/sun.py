"""The command of Sun et al. 2013."""

from pathlib import Path
from typing import Annotated

import typer

from relsim.cli.app import Database, Encoding, Format, Memory, OutputFormat, Workers, app, project
from relsim.cli.output import show
from relsim.cli.terminal import say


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
