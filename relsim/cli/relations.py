"""The commands that list, explain and teach relations."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from relsim.cli.app import Database, Encoding, Format, Limit, Memory, OutputFormat, Workers, app, project
from relsim.cli.output import show, write_line
from relsim.cli.terminal import say
from relsim.errors import RelsimError

if TYPE_CHECKING:
    import polars as pl


@app.command()
def relations(
    term: Annotated[str | None, typer.Argument(help="A word. By default, the strongest of all.")] = None,
    relation: Annotated[str | None, typer.Option(help="Only this relation, such as is-a, part-of or sibling.")] = None,
    limit: Annotated[int, typer.Option("--limit", "-n", min=1, max=10**9, help="How many rows of each relation.")] = 15,
    db: Database = None,
    format: Format = OutputFormat.table,
) -> None:
    """List typed relations. A row reads "y is the RELATION of x"."""
    rows = project(db).relations(term, relation=relation, limit=limit)
    show(rows, format, if_empty="No relations were found.")


@app.command()
def explain(x: str, y: str, limit: Limit = 8, db: Database = None, format: Format = OutputFormat.table) -> None:
    """Show the paths and the sentences behind a pair's relation."""
    rows = project(db).explain(x, y, limit=limit)
    if format == OutputFormat.table:
        _tell(rows)
    else:
        show(rows, format)


def _tell(rows: "pl.DataFrame") -> None:
    prediction = rows.row(0, named=True)
    write_line("{x}, {y}: {relation} (score {score:.2f})".format(**prediction) + ", inferred" * prediction["inferred"])
    if rows["pattern"].is_null().all() and rows["reason"].is_null().all():
        write_line(
            "No path joins the two"
            + ("." if prediction["sentence"] else ", and no sentence holds both as these parts of speech.")
        )
    for row in rows.iter_rows(named=True):
        if row["reason"] or row["sentence"]:
            write_line()
        if row["reason"]:
            write_line(f"Because {row['reason']}{':' if row['sentence'] else '.'}")
        if row["pattern"]:
            write_line("{weight:5.2f}  {pattern}  ({n}x)".format(**row))
        if row["sentence"]:
            write_line(f"       {row['sentence']}")
            write_line(f"       {row['source']}" + (f", page {row['page']}" if row["page"] else f":{row['line']}"))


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
    """Fit the model on the labels, and score the relations again with it."""
    show(project(db, workers, memory).train(), format)


@app.command()
def seeds(
    file: Annotated[Path | None, typer.Argument(help="Rows of relation and pattern, to use from now on.")] = None,
    clear: Annotated[bool, typer.Option("--clear", help="Forget your own seeds.")] = False,
    db: Database = None,
    encoding: Encoding = "utf-8",
    format: Format = OutputFormat.table,
) -> None:
    """List the seed patterns, or replace them with those of a file."""
    if clear and file:
        raise RelsimError("Give a file or --clear, not both. A file replaces your earlier seeds.")
    if clear:
        project(db).clear_seeds()
    show(project(db).seeds(file, encoding=encoding), format)
    if file or clear:
        say("`relsim build` brings the relations up to date.")
