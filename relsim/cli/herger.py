"""The commands of Herger 2014."""

from pathlib import Path
from typing import Annotated

import typer

from relsim.cli.app import (
    Database,
    Encoding,
    Format,
    Labelled,
    Limit,
    Memory,
    OutputFormat,
    Workers,
    app,
    export_app,
    project,
)
from relsim.cli.output import show, write_line
from relsim.cli.terminal import say
from relsim.errors import RelsimError

Blocks = Annotated[str, typer.Option(help="Feature blocks or families, parted by commas, or all.")]
Binary = Annotated[bool, typer.Option("--binary/--continuous", help="Whether a feature is just present or not.")]


@app.command()
def clusters(
    x: Annotated[str | None, typer.Argument(help="Only clusters with this word.")] = None,
    y: Annotated[str | None, typer.Argument(help="Only the cluster of this pair.")] = None,
    limit: Limit = 20,
    db: Database = None,
    workers: Workers = None,
    memory: Memory = None,
    format: Format = OutputFormat.table,
) -> None:
    """List clusters of pairs, each with its typical patterns."""
    show(project(db, workers, memory).clusters(x, y, limit=limit), format, if_empty="No cluster was found.")


@app.command()
def thesaurus(
    file: Annotated[Path | None, typer.Argument(help="Lines of word, word and score, parted by tabs.")] = None,
    own: Annotated[bool, typer.Option("--own", help="Go back to the corpus's own thesaurus.")] = False,
    db: Database = None,
    encoding: Encoding = "utf-8",
) -> None:
    """Draw the thesis's candidate pairs from an outside thesaurus. It does not affect `relations`."""
    if (file is None) != own:
        raise RelsimError("Name a thesaurus file, or give --own. To look a word up, use `relsim similar WORD`.")
    entries = project(db).use_thesaurus(file, encoding=encoding)
    source = f"its {entries:,} noun entries" if file else "the corpus's own thesaurus"
    say(f"`relsim build` draws the candidate pairs from {source}.")


@app.command()
def experiment(
    name: Annotated[
        str,
        typer.Argument(
            help="funnel, pruning, splits, values, corpora, sets, ablation, multiclass, confusion, errors, "
            "patterns, or all."
        ),
    ],
    file: Labelled,
    splits: Annotated[
        Path | None, typer.Option(help="A folder of fixed splits, each a folder with train.tsv and test.tsv.")
    ] = None,
    db: Database = None,
    encoding: Encoding = "utf-8",
    workers: Workers = None,
    memory: Memory = None,
    format: Format = OutputFormat.table,
) -> None:
    """Rerun a classification experiment of Herger's thesis on this corpus."""
    from relsim.papers.herger.constants import EXPERIMENTS
    from relsim.readers.pairs import split_files

    if name == "all" and format != OutputFormat.table:
        raise RelsimError(f"The experiments' tables differ, so --format {format} takes one experiment at a time.")
    names = EXPERIMENTS if name == "all" else [name]
    fixed = split_files(splits) if splits else None
    for title, rows in project(db, workers, memory).experiments(file, names, splits=fixed, encoding=encoding).items():
        if name == "all":
            write_line()
            write_line(title)
        show(rows, format)


@export_app.command("matrix")
def export_matrix(
    path: Annotated[Path, typer.Argument(help="A name that ends in .npz or .svmlight.")],
    pairs: Annotated[Path | None, typer.Option(help="The rows. By default, the pairs of pair_features.")] = None,
    blocks: Blocks = "pair_patterns",
    binary: Binary = False,
    min_pairs: Annotated[int, typer.Option(min=1, help="Keep the columns that this many rows have.")] = 1,
    db: Database = None,
    encoding: Encoding = "utf-8",
    workers: Workers = None,
    memory: Memory = None,
) -> None:
    """Write a sparse pair-by-feature matrix, with the labels of its rows and columns."""
    work = project(db, workers, memory)
    written = work.export_matrix(path, pairs, blocks=blocks, binary=binary, min_pairs=min_pairs, encoding=encoding)
    say(f"Wrote {', '.join(map(str, written))}.")
