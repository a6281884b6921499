"""Run one SQL model on rows written by hand."""

import duckdb
import pytest

from relsim.params import PARAMS
from relsim.pipeline import graph

CHECKED = set()


def table(columns, *rows):
    """A table's rows. Give a column a type, as in `n:integer`, where the rows do not show it."""
    return columns.split(), rows


def case(model, expected, params=None, **tables):
    """A test that `model`, given `tables` (rows or queries), has exactly the rows of `expected` in its columns."""
    CHECKED.add(model)

    def test():
        database = duckdb.connect()
        values = {name: param.default for name, param in PARAMS.items()} | (params or {})
        for name, given in {**tables, "params": (list(values), [tuple(values.values())])}.items():
            if isinstance(given, str):
                database.execute(f"create table {name} as {given}")
            else:
                _create(database, name, *given)
        columns, rows = expected
        listed = ", ".join(f'"{name}"{cast}{type}' for name, cast, type in (c.partition("::") for c in columns))
        actual = database.execute(f"select {listed} from ({graph().steps[model].query}) order by all").fetchall()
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
