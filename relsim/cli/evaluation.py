"""The commands that score relsim against gold standards."""

from pathlib import Path
from typing import Annotated

import typer

from relsim.cli.app import Database, Encoding, Format, Labelled, Memory, OutputFormat, Workers, evaluate_app, project
from relsim.cli.output import show
from relsim.errors import RelsimError


@evaluate_app.command("relations")
def evaluate_relations(
    file: Annotated[Path | None, typer.Argument(help="The same as --test.")] = None,
    test: Annotated[Path | None, typer.Option(help="The labelled pairs to score.")] = None,
    train: Annotated[
        Path | None, typer.Option(help="The pairs to learn from. Without it, the test pairs are split five times.")
    ] = None,
    method: Annotated[
        str | None, typer.Option(help="default, or thesis. Each of the next five options implies thesis.")
    ] = None,
    blocks: Annotated[
        str | None, typer.Option(help="Feature blocks or families, parted by commas. By default all.")
    ] = None,
    binary: Annotated[
        bool | None, typer.Option("--binary/--continuous", help="Whether a feature is just present or not.")
    ] = None,
    multiclass: Annotated[
        bool | None,
        typer.Option("--multiclass/--one-against-rest", help="Pick one relation, or decide each on its own."),
    ] = None,
    subset: Annotated[
        str | None, typer.Option(help="The pairs to use: all, related, or seen (with a pattern).")
    ] = None,
    penalty: Annotated[str | None, typer.Option(help="l2, or l1 as in the thesis.")] = None,
    split: Annotated[str, typer.Option(help="Without --train: delexicalized or lexicalized.")] = "delexicalized",
    predictions: Annotated[Path | None, typer.Option(help="Write each test pair's prediction here, as TSV.")] = None,
    save: Annotated[str | None, typer.Option(help="Keep predictions and weights in tables, under this name.")] = None,
    db: Database = None,
    encoding: Encoding = "utf-8",
    workers: Workers = None,
    memory: Memory = None,
    format: Format = OutputFormat.table,
) -> None:
    """Precision, recall and F1 of each relation, over all test pairs and over those with a pattern."""
    if not (tested := test or file):
        raise RelsimError("Name the labelled pairs to score with --test FILE.")
    scores = project(db, workers, memory).evaluate_relations(
        tested,
        train,
        method=method,
        blocks=blocks,
        binary=binary,
        multiclass=multiclass,
        subset=subset,
        penalty=penalty,
        split=split,
        predictions=predictions,
        save=save,
        encoding=encoding,
    )
    show(scores, format)


@evaluate_app.command("clusters")
def evaluate_clusters(
    file: Labelled,
    db: Database = None,
    encoding: Encoding = "utf-8",
    workers: Workers = None,
    memory: Memory = None,
    format: Format = OutputFormat.table,
) -> None:
    """Cluster the file's pairs without their labels, and score that beside three baselines."""
    show(project(db, workers, memory).evaluate_clusters(file, encoding=encoding), format)


@evaluate_app.command("analogies")
def evaluate_analogies(
    file: Annotated[Path, typer.Argument(help="Questions in Turney's SAT format, or as JSON lines.")],
    method: Annotated[str, typer.Option(help="default, or thesis for pattern overlap alone.")] = "default",
    db: Database = None,
    encoding: Encoding = "utf-8",
    workers: Workers = None,
    memory: Memory = None,
    format: Format = OutputFormat.table,
) -> None:
    """Answer multiple-choice analogy questions."""
    show(project(db, workers, memory).evaluate_analogies(file, method=method, encoding=encoding), format)


@evaluate_app.command("similarity")
def evaluate_similarity(
    file: Annotated[Path, typer.Argument(help="SimLex-999, or rows of two words and a score.")],
    measure: Annotated[str, typer.Option(help="default, fuse or ds.")] = "default",
    db: Database = None,
    encoding: Encoding = "utf-8",
    format: Format = OutputFormat.table,
) -> None:
    """Correlate the score that `similar` ranks by with people's scores."""
    show(project(db).evaluate_similarity(file, measure=measure, encoding=encoding), format)


@evaluate_app.command("ranking")
def evaluate_ranking(
    file: Annotated[Path, typer.Argument(help="A thesaurus of five levels: Cilin, or a TSV.")],
    pos: Annotated[str, typer.Option(help="noun, verb or adjective.")] = "noun",
    targets: Annotated[int, typer.Option(min=5, help="How many target words to sample.")] = 200,
    min_count: Annotated[
        int | None, typer.Option(min=1, help="Leave out rarer words. By default one in a million tokens, or 5.")
    ] = None,
    db: Database = None,
    encoding: Annotated[str | None, typer.Option(help="By default GBK for Cilin, and UTF-8 for a TSV.")] = None,
    workers: Workers = None,
    memory: Memory = None,
    format: Format = OutputFormat.table,
) -> None:
    """Compare ds, LIN98, JCS and the fused scores on a thesaurus's judgements."""
    work = project(db, workers, memory)
    show(work.evaluate_ranking(file, pos=pos, targets=targets, min_count=min_count, encoding=encoding), format)
