"""The commands that keep the database up to date, and query it."""

from typing import Annotated

import typer

from relsim.cli.app import Database, Engine, Format, Master, Memory, OutputFormat, WorkDir, Workers, app, project
from relsim.cli.output import show
from relsim.cli.terminal import say
from relsim.errors import RelsimError


@app.command()
def build(
    target: Annotated[str | None, typer.Argument(help="One step. By default, all that run builds.")] = None,
    db: Database = None,
    workers: Workers = None,
    memory: Memory = None,
    engine: Engine = "duckdb",
    master: Master = None,
    work_dir: WorkDir = None,
) -> None:
    """Bring stale steps up to date."""
    built = project(db, workers, memory, engine=engine, master=master, work_dir=work_dir).build(target)
    hint = " `relsim changes` lists the relations that came and went." * ("relations" in built)
    say(f"Built {len(built)} step(s).{hint}" if built else "Nothing is stale.")


@app.command()
def status(db: Database = None, format: Format = OutputFormat.table) -> None:
    """Say which steps are stale and why, and how long each took."""
    show(project(db).status(), format)


@app.command("set", context_settings={"ignore_unknown_options": True})
def set_param(
    name: Annotated[str | None, typer.Argument(help="A parameter. Leave it out to list them all.")] = None,
    value: Annotated[str | None, typer.Argument(help="Its new value.")] = None,
    db: Database = None,
    format: Format = OutputFormat.table,
) -> None:
    """Change a parameter, or list them."""
    if name is None:
        show(project(db).params(), format)
    elif value is None:
        raise RelsimError(f"Give a value too: relsim set {name} VALUE")
    else:
        project(db).set(name, value)
        say(f"{name} is now {value}. `relsim build` brings what reads it up to date.")


@app.command()
def sql(query: str, db: Database = None, memory: Memory = None, format: Format = OutputFormat.table) -> None:
    """Run a read-only SQL query."""
    show(project(db, memory=memory).sql(query), format)
