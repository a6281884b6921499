"""Telling whether ad-hoc SQL could write a file. A read-only connection refuses the rest of what writes.

DuckDB's own switch for this would also stop queries from reading the user's files.
"""

import re
from itertools import pairwise
from typing import Any

import duckdb

_STATEMENTS = {"COPY", "COPY_DATABASE", "EXPORT", "ATTACH", "LOAD", "PREPARE", "EXTENSION", "UPDATE_EXTENSIONS"}
_EXPLAIN = re.compile(r"(?is)^.*?\bexplain\s*(?:analy[sz]e\b|\([^)]*\))?")
_SETTINGS_AND_FUNCTIONS = re.compile(
    r"(?i)\b(?:enable_logging|enable_profil(?:e|ing)|profil(?:e|ing)_output|log_query_path|logging_sink"
    r"|temp_directory|secret_directory|json_execute_serialized_sql|\w+_external_resource\w*)\b"
)
_COPY_IN_A_CTE = re.compile(r"(?s)(?:\b(?:as|materialized)[\s(]+\(|\))\s*copy .*\bto\b")
_WORD = re.compile(r'"?(\w*)')


def what_writes_files(sql: str, statements: list[Any]) -> str | None:
    """The first thing in it that could, by name."""
    explained = (_EXPLAIN.sub("", each.query) for each in statements if each.type.name == "EXPLAIN")
    inner = [statement for query in explained for statement in duckdb.extract_statements(query)]
    if kinds := _STATEMENTS & {statement.type.name for statement in statements + inner}:
        return min(kinds)
    tokens = _tokens(sql)
    keywords = [word for kind, word, _ in tokens if kind == "keyword"]
    # A CTE may be a COPY, in a statement of any type.
    if _COPY_IN_A_CTE.search(
        " ".join(word if kind == "keyword" else text if kind == "operator" else "_" for kind, word, text in tokens)
    ):
        return "COPY"
    if ("persistent", "secret") in pairwise(keywords):
        return "a persistent secret"
    runs_strings = any(word == "query" and text == "(" for (_, word, _), (*_, text) in pairwise(tokens))
    code = " ".join(text if runs_strings else word for _, word, text in tokens)
    return next(iter(_SETTINGS_AND_FUNCTIONS.findall(code)), None)


def _tokens(sql: str) -> list[tuple[str, str, str]]:
    """Each token's kind, the word that it is if it is one, and its text. Comments are left out."""
    encoded, tokens = sql.encode(), []
    found = duckdb.tokenize(sql)
    for (start, kind), end in zip(found, [*(start for start, _ in found[1:]), len(encoded)], strict=False):
        text = encoded[start:end].decode(errors="replace").strip()
        if kind.name != "comment":
            tokens.append((kind.name, _WORD.findall(text)[0].lower(), text))
    return tokens
