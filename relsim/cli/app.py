"""The command groups, and the options that commands share."""

import os
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer.core import TyperGroup

if TYPE_CHECKING:
    from relsim.project import Project

# Each module of commands, with its heading in the help and in the reference.
SUBJECTS = {
    "corpus": "Corpus",
    "database": "Database",
    "terms": "Terms",
    "similarity": "Similarity",
    "relations": "Relations",
    "taxonomy": "Taxonomy",
    "review": "Review",
    "export": "Export",
    "web": "Report",
    "evaluation": "Evaluation",
    "herger": "Herger 2014",
    "sun": "Sun et al. 2013",
}


def heading_of(command: Any) -> str:
    """That of the module which defines it, or most of a group's commands."""
    members = command.commands.values() if isinstance(command, TyperGroup) else [command]
    modules = [member.callback.__module__.rpartition(".")[2] for member in members if member.callback]
    return SUBJECTS[max(modules, key=modules.count)]


class _BySubject(TyperGroup):
    def format_commands(self, ctx: Any, formatter: Any) -> None:
        width = max(map(len, self.commands))
        for heading in SUBJECTS.values():
            with formatter.section(heading):
                formatter.write_dl(
                    [
                        (name.ljust(width), command.get_short_help_str(2 * formatter.width))
                        for name, command in self.commands.items()
                        if heading_of(command) == heading
                    ]
                )


_PLAIN: dict[str, Any] = {
    "rich_markup_mode": None,
    "add_completion": False,
    "pretty_exceptions_enable": False,
}
app = typer.Typer(name="relsim", cls=_BySubject, **_PLAIN)
evaluate_app = typer.Typer(help="Score relsim against a gold standard.", **_PLAIN)
export_app = typer.Typer(help="Write results to a file for other tools.", **_PLAIN)
app.add_typer(evaluate_app, name="evaluate")
app.add_typer(export_app, name="export")
Engine = Annotated[str, typer.Option(help="duckdb, or spark for a cluster.")]
Master = Annotated[str | None, typer.Option(help="For spark: the master, such as spark://HOST:7077 or local[4].")]
WorkDir = Annotated[Path | None, typer.Option(help="For spark: a folder that the driver and all executors share.")]
Stop = Annotated[Path | None, typer.Option(help="Words and phrases that are never terms, one a line.")]
PartOfSpeech = Annotated[str | None, typer.Option(help="noun, name, verb, adjective or adverb.")]
Labelled = Annotated[Path, typer.Argument(help="Rows of x, y and relation.")]


class OutputFormat(StrEnum):
    table = "table"
    csv = "csv"
    tsv = "tsv"
    json = "json"


Database = Annotated[
    Path | None,
    typer.Option("--db", help="The database. Otherwise RELSIM_DB, or relsim.duckdb.", show_default=False),
]
Format = Annotated[OutputFormat, typer.Option("--format", help="How to print the rows.", case_sensitive=False)]
Encoding = Annotated[str, typer.Option(help="The encoding of the files.")]
Workers = Annotated[int | None, typer.Option(help="How many cores to use. All, by default.")]
Memory = Annotated[str | None, typer.Option(help="The memory to stay within, such as 2GB. By default 6GB.")]
Limit = Annotated[int, typer.Option("--limit", "-n", min=1, max=10**9, help="How many rows to show.")]


@app.callback(invoke_without_command=True)
def root(
    context: typer.Context,
    db: Database = None,
    version: Annotated[bool, typer.Option("--version", help="Show the version.")] = False,
) -> None:
    """Turn documents into terms, a thesaurus, typed relations and a taxonomy. Start with: relsim run FOLDER"""
    if db:
        os.environ["RELSIM_DB"] = str(db)
    if version:
        from importlib import metadata

        typer.echo(f"relsim {metadata.version('relsim')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        typer.echo(context.get_help())


def project(db: Path | None, workers: int | None = None, memory: str | None = None, **engine: Any) -> "Project":
    from relsim.cli.terminal import TerminalProgress
    from relsim.project import Project

    return Project(db, workers=workers, memory=memory, progress=TerminalProgress(), **engine)
