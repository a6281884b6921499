"""Finding a spaCy model: a folder, an installed package, or a copy kept in the user's cache."""

import hashlib
import json
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

from relsim.errors import RelsimError
from relsim.parsing.download import cached_model
from relsim.progress import Progress

_NO_PART_OF_A_PARSE = ("README", "LICENSE", ".", "__pycache__")


@dataclass(frozen=True)
class ParserModel:
    name: str  # What --model takes to find it again.
    folder: Path
    language: str
    identity: str  # Differs between any two models that could parse differently.
    ner: bool


def find_model(
    name: str, progress: Progress, *, ner: bool = False, download: bool = True, spare: Path | None = None
) -> ParserModel:
    """The model at the path or in the package `name`. One that is in neither is fetched once.

    It is kept in the folder `spare` if the user's cache is read-only.
    """
    if (path := Path(name).expanduser()).is_dir():
        name, folder = str(path.resolve()), _model_folder(path.resolve())
    elif not name.isidentifier():
        raise RelsimError(f"The model folder {name} does not exist.")
    elif (package := find_spec(name)) and package.origin:
        folder = _model_folder(Path(package.origin).parent)
    else:
        folder = _model_folder(cached_model(name, spare, download, progress))
    meta = json.loads((folder / "meta.json").read_bytes())
    identity = f"{meta['lang']}_{meta['name']} {meta['version']} {_digest(folder)}"
    return ParserModel(name, folder, meta["lang"], identity + " with entities" * ner, ner)


def _digest(folder: Path) -> str:
    """Of the weights, and as much of the tokenizer, the rules, the lemma tables and the vectors."""
    digest = hashlib.sha256()
    for name in sorted(file.relative_to(folder).parts for file in folder.rglob("*") if file.is_file()):
        if not any(part.startswith(_NO_PART_OF_A_PARSE) for part in name):
            with folder.joinpath(*name).open("rb") as stream:
                digest.update("/".join(name).encode() + hashlib.file_digest(stream, "sha256").digest())
    return digest.hexdigest()[:12]


def _model_folder(root: Path) -> Path:
    for config in [root / "config.cfg", *sorted(root.glob("*/config.cfg"))]:
        if config.is_file() and config.with_name("meta.json").is_file():
            return config.parent
    raise RelsimError(f"{root} is not a spaCy model: it holds no config.cfg and meta.json.")
