"""All that is particular to a language, as data: a folder for each."""

from pathlib import Path

FOLDER = Path(__file__).parent
