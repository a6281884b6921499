"""Where the shipped SQL lives: inside the package in a wheel, beside it in a checkout."""

from functools import cache
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent.parent
_ROOT = PACKAGE if (PACKAGE / "sql").is_dir() else PACKAGE.parent

SQL = _ROOT / "sql"
MIGRATIONS = _ROOT / "migrations"


@cache
def sql_files() -> dict[str, Path]:
    """Every model and query, by its name."""
    return {file.stem: file for file in sorted(SQL.rglob("*.sql"))}


@cache
def query_text(name: str) -> str:
    return sql_files()[name].read_text(encoding="utf-8")


def identifier(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def literal(text: str) -> str:
    """For the few statements that take no parameters, such as COMMENT ON."""
    return "'" + text.replace("'", "''") + "'"
