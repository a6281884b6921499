"""The commands that teach the model, apply it, score it and export its features."""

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
    evaluate_app,
    export_app,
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
    file: Annotated[Path, typer.Argument(help="Rows of x, y and relation.")],
    replace: Annotated[bool, typer.Option("--replace", help="Forget all earlier labels.")] = False,
    db: Database = None,
    encoding: Encoding = "utf-8",
    format: Format = OutputFormat.table,
) -> None:
    """Import labelled pairs."""
    show(project(db).labels(file, encoding=encoding, replace=replace), format)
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
    db: Database = None,
    encoding: Encoding = "utf-8",
    workers: Workers = None,
    memory: Memory = None,
    format: Format = OutputFormat.table,
) -> None:
    """Label a list of pairs. A score of 0 means no evidence."""
    show(project(db, workers, memory).predict(file, encoding=encoding), format)


@evaluate_app.command("relations")
def evaluate_relations(
    file: Annotated[Path | None, typer.Argument(help="The same as --test.")] = None,
    test: Annotated[Path | None, typer.Option(help="The labelled pairs to score.")] = None,
    train: Annotated[
        Path | None,
        typer.Option(help="The pairs to learn from. Without it, the test pairs are split five times."),
    ] = None,
    method: Annotated[str, typer.Option(help="thesis: logistic regression on subtree patterns.")] = "thesis",
    predictions: Annotated[Path | None, typer.Option(help="Write each test pair's prediction here, as TSV.")] = None,
    db: Database = None,
    encoding: Encoding = "utf-8",
    workers: Workers = None,
    memory: Memory = None,
    format: Format = OutputFormat.table,
) -> None:
    """Precision, recall and F1 of each relation, over all test pairs and over those with a pattern."""
    if not (tested := test or file):
        raise RelsimError("Name the labelled pairs to score with --test FILE.")
    work = project(db, workers, memory)
    show(
        work.evaluate_relations(tested, train, method=method, predictions=predictions, encoding=encoding),
        format,
    )


@export_app.command("matrix")
def export_matrix(
    path: Annotated[Path, typer.Argument(help="A name that ends in .npz or .svmlight.")],
    pairs: Annotated[Path | None, typer.Option(help="The rows. By default, the pairs of pair_features.")] = None,
    min_pairs: Annotated[int, typer.Option(min=1, help="Keep the columns that this many rows have.")] = 1,
    db: Database = None,
    encoding: Encoding = "utf-8",
    workers: Workers = None,
    memory: Memory = None,
) -> None:
    """Write a sparse pair-by-pattern matrix, with the labels of its rows and columns."""
    written = project(db, workers, memory).export_matrix(path, pairs, min_pairs=min_pairs, encoding=encoding)
    say(f"Wrote {', '.join(map(str, written))}.")
