"""One open database, and the one place that runs SQL on it."""

import itertools
import os
import re
import shutil
import sys
import tempfile
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar

import duckdb
import polars as pl

from relsim.errors import RelsimError
from relsim.params import Value
from relsim.resources import Resources
from relsim.warehouse.files import identifier, literal, query_text
from relsim.warehouse.graph import Graph
from relsim.warehouse.guard import what_writes_files

Result = TypeVar("Result")
_LEAST_MEMORY = 400_000_000
_FILE_FORMAT = "v1.5.0"  # So that older DuckDB shells can open the file.


class SqlError(RelsimError):
    """DuckDB refused a statement."""


class ForeignLog(RelsimError):
    """The write-ahead log beside a database was left by another file of that name."""


class Query:
    """A query with its arguments, whose rows stay in the database."""

    def __init__(self, name: str, /, **arguments: Any) -> None:
        self.name, self.arguments = name, arguments


Rows = pl.DataFrame | Query


class _ArrowStream:
    """Hides that it is polars, or DuckDB would import pyarrow to read it."""

    def __init__(self, frame: pl.DataFrame) -> None:
        self._frame = frame

    def __arrow_c_stream__(self, requested_schema: object = None) -> object:
        return self._frame.__arrow_c_stream__(requested_schema)


class Warehouse:
    def __init__(self, path: Path, graph: Graph, resources: Resources, *, write: bool) -> None:
        self.path, self.graph, self.resources = path, graph, resources
        config: dict[str, Any] = {"storage_compatibility_version": _FILE_FORMAT}
        try:
            # Without the prefix, DuckDB takes x.tsv for a table to show in an in-memory database.
            self._connection = duckdb.connect(f"duckdb:{path}", read_only=not write, config=config)
        except duckdb.Error as error:
            raise _cannot_open(path, str(error)) from error
        self._temporaries: dict[str, str | None] = {}
        self._numbers = itertools.count()
        self._runner = ThreadPoolExecutor(1)
        self.execute("set autoinstall_known_extensions = false; set enable_progress_bar = false")
        # Polars holds text as views, so this spares a conversion.
        self.execute("set arrow_output_version = '1.4'; set produce_arrow_string_view = true")
        self.execute("set threads = $threads", threads=resources.threads)
        self._limit_memory(resources.database_memory)
        if write:
            # Only the holder of the lock writes here, so whatever is found is left from a killed run.
            self.scratch = Path(f"{path}.tmp")
            shutil.rmtree(self.scratch, ignore_errors=True)
        else:
            self.scratch = Path(tempfile.gettempdir(), f"relsim-{os.urandom(8).hex()}")
        room = int(shutil.disk_usage(self.scratch.parent).free * 0.9)
        self.execute("set temp_directory = $folder", folder=str(self.scratch))
        self.execute("set max_temp_directory_size = $size", size=f"{room}B")

    def _limit_memory(self, size: int) -> None:
        self.execute("set memory_limit = $size", size=f"{size}B")

    @contextmanager
    def within_memory(self, size: int) -> Iterator[None]:
        """Keep DuckDB to less than its share for a while, as far as what it holds allows."""
        with suppress(SqlError):
            self._limit_memory(min(max(size, _LEAST_MEMORY), self.resources.database_memory))
        try:
            yield
        finally:
            with suppress(SqlError):
                self._limit_memory(self.resources.database_memory)

    def close(self) -> None:
        self._runner.shutdown()
        self._connection.close()
        shutil.rmtree(self.scratch, ignore_errors=True)

    def _run(self, action: Callable[[], Result]) -> Result:
        # DuckDB is deaf to Ctrl-C while it works, so it works on another thread.
        future = self._runner.submit(action)
        try:
            return future.result()
        except KeyboardInterrupt:
            self._connection.interrupt()
            future.exception()
            raise
        except (duckdb.Error, pl.exceptions.ComputeError) as error:
            raise SqlError(_first_lines(str(error))) from error

    def execute(self, sql: str, /, **values: Any) -> None:
        self.rows(sql, **values)

    def rows(self, sql: str, /, **values: Any) -> list[tuple[Any, ...]]:
        return self._run(lambda: self._connection.execute(sql, values).fetchall())

    def value(self, sql: str, /, **values: Any) -> Any:
        """The first cell of the result, or None."""
        rows = self.rows(sql, **values)
        return rows[0][0] if rows else None

    def frame(self, sql: str, /, **values: Any) -> pl.DataFrame:
        # By Arrow's C stream, which spares a look-up the import of pyarrow and numpy.
        return self._run(lambda: pl.DataFrame(self._connection.sql(sql, params=values or None)))

    def query(self, name: str, /, **arguments: Any) -> pl.DataFrame:
        """The result of the query `name`, a file in the queries/ of a subject in sql/.

        It reads a table that is given as an argument with `query_table($name)`. Give that as a frame, as a Query,
        or as the name of a relation.
        """
        with self._tables_among(arguments) as values:
            return self.frame(query_text(name), **values)

    def run(self, name: str, /, **arguments: Any) -> None:
        """As `query`, for a file of statements that change the stored tables."""
        with self._tables_among(arguments) as values:
            for statement in re.sub("--.*", "", query_text(name)).split(";"):
                self.execute(statement, **{key: value for key, value in values.items() if f"${key}" in statement})

    def table(self, name: str, /, *columns: str, **equal: Any) -> pl.DataFrame:
        """Some or all columns of the rows that have these values, or one of a list of them."""
        selected = ", ".join(map(identifier, columns)) or "*"
        return self.frame(f"select {selected} from {identifier(name)} {_where(equal)}", **equal)

    def count(self, name: str, /, **equal: Any) -> int:
        return self.value(f"select count(*) from {identifier(name)} {_where(equal)}", **equal)

    def delete(self, name: str, /, **equal: Any) -> None:
        self.execute(f"delete from {identifier(name)} {_where(equal)}", **equal)

    @contextmanager
    def kept(self, rows: Rows) -> Iterator[str]:
        """The name of a temporary table that holds the rows for a while, and hides no other."""
        with self.temporary(name := f"kept_{next(self._numbers)}", rows):
            yield name

    @contextmanager
    def _tables_among(self, arguments: Mapping[str, Any]) -> Iterator[dict[str, Any]]:
        with ExitStack() as stack:
            yield {
                key: stack.enter_context(self.kept(value)) if isinstance(value, Rows) else value
                for key, value in arguments.items()
            }

    def user_query(self, sql: str) -> pl.DataFrame:
        """Ad-hoc SQL. A read-only connection guards the tables; this guards the files."""

        def run() -> pl.DataFrame:
            statements = self._connection.extract_statements(sql)
            if not statements:
                raise SqlError("The query is empty.")
            if refused := what_writes_files(sql, statements):
                raise SqlError(f"Ad-hoc SQL is read-only, so {refused} is refused. Try --format csv.")
            result: Any = self._connection.sql(sql)
            if result is None:
                return pl.DataFrame()
            # A subquery gives repeated column names a suffix, which polars needs.
            if len(set(result.columns)) < len(result.columns):
                result = result.query("result", "select * from result")
            if not all(map(_is_plain, result.types)):
                cells = (
                    f"#{i}{'' if _is_plain(type) else '::varchar'} as {identifier(name)}"
                    for i, (name, type) in enumerate(zip(result.columns, result.types, strict=True), 1)
                )
                result = result.project(", ".join(cells))
            return pl.DataFrame(result)

        return self._run(run)

    @contextmanager
    def transaction(self) -> Iterator[None]:
        self.execute("begin")
        try:
            yield
        except BaseException:
            self._tidy("rollback")
            raise
        self.execute("commit")

    @contextmanager
    def lend(self, **frames: pl.DataFrame) -> Iterator[None]:
        """Let SQL read the frames as tables for a while."""
        for name, frame in frames.items():
            self._connection.register(name, _ArrowStream(frame))
        try:
            yield
        finally:
            for name in frames:
                self._connection.unregister(name)

    def append(self, table: str, rows: pl.DataFrame) -> None:
        with self.lend(appended_rows=rows):
            self.execute(f"insert into {identifier(table)} by name select * from appended_rows")

    def lend_parquet(self, name: str, folder: Path) -> AbstractContextManager[None]:
        pattern = re.sub(r"[\[*?]", r"[\g<0>]", str(folder)) + "/*.parquet"
        query = f"select * from read_parquet({literal(pattern)}, hive_partitioning = false)"
        return self.temporary(name, query, kind="view")

    @contextmanager
    def temporary(self, name: str, rows: Rows | str, kind: str = "table") -> Iterator[None]:
        """Rows, or those of a SELECT, under `name` for a while. It hides any other relation of that name."""
        with ExitStack() as undoing:
            if hidden := self._temporaries.get(name):
                parked = f"{name} {os.urandom(4).hex()}"
                self.execute(f"alter {hidden} temp.main.{identifier(name)} rename to {identifier(parked)}")
                undoing.callback(
                    self._tidy, f"alter {hidden} temp.main.{identifier(parked)} rename to {identifier(name)}"
                )
            if isinstance(rows, str):
                self.execute(f"create temp {kind} {identifier(name)} as {rows}")
            elif isinstance(rows, Query):
                with self._tables_among(rows.arguments) as values:
                    self.execute(f"create temp table {identifier(name)} as {query_text(rows.name)}", **values)
            else:
                with self.lend(lent_rows=rows):
                    self.execute(f"create temp table {identifier(name)} as select * from lent_rows")
            self._temporaries[name] = kind = kind if isinstance(rows, str) else "table"
            undoing.callback(self._temporaries.__setitem__, name, hidden)
            undoing.callback(self._tidy, f"drop {kind} temp.main.{identifier(name)}")
            yield

    def is_temporary(self, name: str) -> bool:
        return bool(self._temporaries.get(name))

    def _tidy(self, sql: str) -> None:
        """After a full disk the database refuses everything, and the first error is the one that matters."""
        is_failing = sys.exception() is not None
        with suppress(*[SqlError] * is_failing):
            self.execute(sql)

    def relations(self) -> dict[str, str]:
        """Whether each stored relation is a `table` or a `view`."""
        return dict(self.rows(query_text("stored_relations")))

    def params(self) -> Mapping[str, Value]:
        return self.table("params").row(0, named=True)

    def setting(self, name: str) -> str | None:
        return next(iter(self.table("settings", "value", name=name)["value"]), None)

    def remember_file(self, path: Path | str) -> None:
        self.run("remember_file", path=str(Path(path).resolve()))

    def remember(self, name: str, value: str) -> None:
        self.run("remember_setting", name=name, value=value)


def _where(equal: Mapping[str, Any]) -> str:
    tests = (f"{identifier(key)} {'in' if isinstance(value, list) else '='} ${key}" for key, value in equal.items())
    return f"where {' and '.join(tests)}" if equal else ""


def _is_plain(type: Any) -> bool:
    """Whether it is a number, text, or a list or struct of those. Polars cannot hold or print all of the rest."""
    if type.id in ("list", "struct"):
        return all(_is_plain(child) for _, child in type.children)
    return type.id in ("boolean", "varchar", "float", "double", "decimal", "integer") or type.id.endswith("int")


def _first_lines(message: str) -> str:
    """DuckDB's message on one line, without its copy of the query."""
    message = re.split(r"\n+LINE \d+:|\n+Possible solutions", message)[0]
    return " ".join(message.split())


def _cannot_open(path: Path, message: str) -> RelsimError:
    if holder := re.search(r"(?s)(?:lock is held|is already open) in\s+(.*?\(PID \d+\))", message):
        return RelsimError(f"{path} is locked by {holder[1]}. Wait for that program to finish, or close it.")
    if re.search("WAL [a-z ]*does not match", message):
        return ForeignLog(f"{path}.wal belongs to another database. Move it away.")
    if "different configuration" in message:
        return RelsimError(f"{path} is locked by another connection in this process. Close that one first.")
    if "not a valid DuckDB" in message:
        return RelsimError(f"{path} is not a relsim database. Name another file with --db.")
    return RelsimError(f"Cannot open {path}: {_first_lines(message)}")
