"""All that is particular to a language, as data: a folder for each."""

import tomllib
from functools import cache
from pathlib import Path

FOLDER = Path(__file__).parent


def files_named(name: str, language: str) -> list[Path]:
    return [file for file in FOLDER.glob(f"*/{name}") if file.parent.name == language]


@cache
def schemes() -> dict[str, dict[str, str]]:
    """The `names` and the `roles` of dependency labels."""
    return tomllib.loads((FOLDER / "schemes.toml").read_bytes().decode())
