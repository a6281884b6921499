"""All that is particular to a language, as data: a folder for each."""

from pathlib import Path

FOLDER = Path(__file__).parent


def files_named(name: str, language: str) -> list[Path]:
    return [file for file in FOLDER.glob(f"*/{name}") if file.parent.name == language]
