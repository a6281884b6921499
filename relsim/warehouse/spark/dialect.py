"""Carrying a model from DuckDB's SQL to Spark's."""

import sqlglot
from sqlglot import exp


def for_spark(query: str) -> tuple[str, str]:
    """The query in Spark's dialect without its final order, and that ORDER BY clause in DuckDB's.

    The order only lays a table out on disk, so DuckDB sorts as it loads. Raises if anything would be lost.
    """
    tree = sqlglot.parse_one(query, "duckdb")
    order = None if tree.args.get("limit") else tree.args.get("order")
    if order:
        order.pop()
    for cte in tree.find_all(exp.CTE):
        cte.set("materialized", None)
    for literal in list(tree.find_all(exp.Literal)):
        if literal.is_string:
            # Java's name for the script.
            literal.set("this", literal.this.replace(r"\p{Han}", r"\p{IsHan}"))
    return tree.sql("spark", unsupported_level=sqlglot.ErrorLevel.RAISE, comments=False), order.sql(
        "duckdb"
    ) if order else ""
