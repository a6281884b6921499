"""The commands that write files for other tools."""

from pathlib import Path
from typing import Annotated

import typer

from relsim.cli.app import Database, export_app, project
from relsim.cli.terminal import say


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


@export_app.command("thesaurus")
def export_thesaurus(
    path: Path,
    tags: Annotated[bool, typer.Option(help="Mark each word's part of speech, as in cat#NN.")] = True,
    db: Database = None,
) -> None:
    """Write the thesaurus in JoBimText's form: two words and a score on each line."""
    project(db).export_thesaurus(path, tagged=tags)
    say(f"Wrote {path}.")


@export_app.command("vectors")
def export_vectors(
    path: Annotated[Path, typer.Argument(help="Binary if it ends in .bin, and text otherwise.")], db: Database = None
) -> None:
    """Write the word vectors in word2vec's format."""
    project(db).export_vectors(path)
    say(f"Wrote {path}.")
