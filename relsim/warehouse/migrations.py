"""Opening a database, and bringing its stored tables and its parameters up to this release."""

import os
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from relsim.errors import RelsimError
from relsim.params import PARAMS
from relsim.resources import Resources
from relsim.warehouse.connection import ForeignLog, Warehouse
from relsim.warehouse.files import MIGRATIONS, literal
from relsim.warehouse.graph import Graph


@contextmanager
def open_warehouse(
    path: Path, graph: Graph, resources: Resources, *, write: bool = False, create: bool = False
) -> Iterator[Warehouse]:
    """The database at `path`, migrated. Only `create` makes a file, and a foreign one is left untouched."""
    if create and not (path.exists() and path.stat().st_size):
        _create(path, graph, resources)
    if path.exists():
        with closing(_first_look(path, graph, resources)) as warehouse:
            if _is_current(warehouse, may_be_empty=create) and not write:
                yield warehouse
                return
    else:
        raise RelsimError(f"There is no database at {path}. Make one with `relsim run FOLDER`, or check --db.")
    with closing(Warehouse(path, graph, resources, write=True)) as warehouse:
        _migrate(warehouse)
        if write:
            yield warehouse
            return
    with closing(Warehouse(path, graph, resources, write=False)) as warehouse:
        yield warehouse


def _first_look(path: Path, graph: Graph, resources: Resources) -> Warehouse:
    try:
        return Warehouse(path, graph, resources, write=False)
    except ForeignLog:
        # The file was put back from a copy, say. The log is kept, since its own database may still exist.
        _log_of(path).replace(path.with_name(f"{path.stem}.stale.duckdb.wal"))
        return Warehouse(path, graph, resources, write=False)


def _log_of(path: Path) -> Path:
    return Path(f"{path.resolve()}.wal")


def _create(path: Path, graph: Graph, resources: Resources) -> None:
    """An empty database, moved into place whole. DuckDB would never open one whose header was cut short."""
    if not path.parent.is_dir():
        raise RelsimError(f"Cannot create {path}: the folder {path.parent} does not exist.")
    draft = path.with_name(f".{path.name}.{os.getpid()}.duckdb")
    try:
        Warehouse(draft, graph, resources, write=True).close()
        if not (path.exists() and path.stat().st_size):
            _log_of(path).unlink(missing_ok=True)  # That of a database that was killed and then deleted.
            draft.replace(path.resolve())
    finally:
        draft.unlink(missing_ok=True)


def _migrations() -> dict[int, Path]:
    return {int(file.name.partition("_")[0]): file for file in sorted(MIGRATIONS.glob("*.sql"))}


def _is_current(warehouse: Warehouse, *, may_be_empty: bool) -> bool:
    tables = warehouse.relations()
    if "relsim_migrations" not in tables:
        # A run that was killed at its very start leaves a file with no tables.
        if may_be_empty and not tables:
            return False
        raise RelsimError(f"{warehouse.path} is not a relsim database. Name another file with --db.")
    version, latest = _version(warehouse), max(_migrations())
    if version > latest:
        raise RelsimError(
            f"{warehouse.path} is from a newer relsim (format {version}; this one reads up to {latest}). "
            "Upgrade relsim."
        )
    return version == latest and "params" in tables and set(warehouse.params()) == set(PARAMS)


def _version(warehouse: Warehouse) -> int:
    return warehouse.value("select coalesce(max(version), 0) from relsim_migrations")


def _migrate(warehouse: Warehouse) -> None:
    warehouse.execute("create table if not exists relsim_migrations (version integer not null)")
    current = _version(warehouse)
    for version, file in _migrations().items():
        if version > current:
            with warehouse.transaction():
                warehouse.execute(file.read_text(encoding="utf-8"))
                warehouse.execute("insert into relsim_migrations values ($version)", version=version)
    if current < max(_migrations()) or not _is_current(warehouse, may_be_empty=False):
        _rewrite_params(warehouse)


def _rewrite_params(warehouse: Warehouse) -> None:
    """Give the table a column for each parameter, and keep the values that it had."""
    kept = warehouse.params() if "params" in warehouse.relations() else {}
    columns = ", ".join(f"${name}::{param.sql_type} as {name}" for name, param in PARAMS.items())
    values = {name: kept.get(name, param.default) for name, param in PARAMS.items()}
    with warehouse.transaction():
        warehouse.execute(f"create or replace table params as select {columns}", **values)
        warehouse.execute("comment on table params is 'One row. Change it with: relsim set NAME VALUE'")
        for name, param in PARAMS.items():
            warehouse.execute(f"comment on column params.{name} is {literal(param.meaning)}")
