"""Run one SQL model or query on rows written by hand."""

from types import SimpleNamespace

import duckdb
import polars as pl
import pytest

from relsim.params import PARAMS
from relsim.pipeline import graph
from relsim.warehouse.files import query_text

CHECKED = set()
# These hold relsim's own data, and need not be given.
LOOKUP_TABLES = {name for name, step in graph().steps.items() if step.function and set(step.reads) <= {"settings"}}


def lookup_table(name, language):
    return pl.concat(graph().steps[name].call(SimpleNamespace(setting=lambda _: language)))


def table(columns, *rows):
    """A table's rows. Give a column a type, as in `n:integer`, where the rows do not show it."""
    return columns.split(), rows


def case(model, expected, params=None, **tables):
    """A test that `model`, given `tables` (rows or queries), has exactly the rows of `expected` in its columns."""
    CHECKED.add(model)
    return _test_of(graph().steps[model].query, expected, params, {}, tables)


def query_case(query, expected, arguments, **tables):
    """The same for a query. An argument that is a table is given by its name in `tables`."""
    return _test_of(query_text(query), expected, None, arguments, tables)


def _test_of(sql, expected, params, arguments, tables):
    def test():
        database = duckdb.connect()
        values = {name: param.default for name, param in PARAMS.items()} | (params or {})
        for name, given in {**tables, "params": (list(values), [tuple(values.values())])}.items():
            if isinstance(given, str):
                database.execute(f"create table {name} as {given}")
            else:
                _create(database, name, *given)
        for name in LOOKUP_TABLES - tables.keys():
            if name in sql:
                database.from_arrow(lookup_table(name, "en").to_arrow()).create(name)
        columns, rows = expected
        listed = ", ".join(f'"{name}"{cast}{type}' for name, cast, type in (c.partition("::") for c in columns))
        actual = database.execute(f"select {listed} from ({sql}) order by all", arguments).fetchall()
        ordered = sorted(rows, key=lambda row: [(cell is None, cell) for cell in row])
        assert actual == [pytest.approx(row) for row in ordered]

    return test


def _create(database, name, columns, rows):
    types = {bool: "boolean", int: "integer", float: "double", str: "varchar"}
    typed = []
    for i, column in enumerate(columns):
        column, _, given = column.partition(":")
        shown = next((types[type(row[i])] for row in rows if row[i] is not None), "integer")
        typed.append(f'"{column}" {given or shown}')
    database.execute(f"create table {name} ({', '.join(typed)})")
    for row in rows:
        database.execute(f"insert into {name} values ({', '.join('?' * len(row))})", row)
