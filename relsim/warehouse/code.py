"""The files that define a Python step, found from its source so that nobody has to list them.

They are its module, every module of relsim that this imports in turn, and every SQL or data file whose name is a
string in any of them. So write a file's name whole, and never build it from pieces.
"""

import hashlib
import os
import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from relsim.warehouse.files import PACKAGE, sql_files

# Python's own parser would cost each command a tenth of a second. A test holds these to it.
_IMPORT = re.compile(r"from (relsim[\w.]*) import (\([^)]*\)|.*)")
_IMPORTED = re.compile(r"(\w+)(?: as \w+)?")
_STRING = re.compile(r'"([\w.]+)"')
_RUNNER = "relsim.warehouse.build"


def files_of(module: str) -> frozenset[str]:
    """The paths of the files that decide what a step's function in this module gives."""
    return files_behind(module, _RUNNER)


@cache
def files_behind(*names: str) -> frozenset[str]:
    """The paths of these modules, and of all that they import or name."""
    modules, _ = _index()
    found, pending = set(), [modules[name] for name in names]
    while pending:
        if (file := pending.pop()) not in found:
            found.add(file)
            pending += _read(file)[1]
    return frozenset(found)


@cache
def digest_of(module: str) -> bytes:
    return digest_of_files(files_of(module))


def digest_of_files(files: Iterable[str]) -> bytes:
    """Of the files' content and the ends of their paths, so that it is the same wherever relsim is installed."""
    return hashlib.sha256(b"".join(sorted(_read(file)[0] for file in files))).digest()


@cache
def _read(file: str) -> tuple[bytes, set[str]]:
    """A file's digest, and the files that it imports or names."""
    path, links = Path(file), set()
    content = path.read_bytes()
    if file.endswith(".py"):
        source, (modules, others) = content.decode(), _index()
        for module, names in _IMPORT.findall(source):
            links |= {modules.get(f"{module}.{name}") or modules[module] for name in _IMPORTED.findall(names)}
        links.update(*(others[name] for name in others.keys() & _STRING.findall(source)))
    return hashlib.sha256("/".join(path.parts[-2:]).encode() + content).digest(), links


@cache
def _index() -> tuple[dict[str, str], dict[str, list[str]]]:
    """The file of each module, and the other files that each name may mean: one in each language's folder, say."""
    modules, others = {}, defaultdict(list, {name: [str(file)] for name, file in sql_files().items()})
    for folder, inner, names in os.walk(PACKAGE):
        inner[:] = set(inner) - {"__pycache__", "sql", "migrations"}
        package = "relsim" + folder.removeprefix(str(PACKAGE)).replace(os.sep, ".")
        for name in names:
            if name.endswith(".py"):
                modules[f"{package}.{name[:-3]}".removesuffix(".__init__")] = folder + os.sep + name
            else:
                others[name].append(folder + os.sep + name)
    return modules, others
