"""Finding a spaCy model: a folder, an installed package, or a copy kept in the user's cache."""

import asyncio
import hashlib
import json
import shutil
import tempfile
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

from platformdirs import user_cache_path

from relsim.errors import RelsimError
from relsim.progress import Progress

_SPACY_SERIES = "3.8"


@dataclass(frozen=True)
class ParserModel:
    name: str  # What --model takes to find it again.
    folder: Path
    language: str
    identity: str  # Differs between any two models that could parse differently.
    ner: bool


def find_model(name: str, progress: Progress, *, ner: bool = False, download: bool = True) -> ParserModel:
    """The model at the path or in the package `name`. One that is in neither is fetched once."""
    if (path := Path(name).expanduser()).is_dir():
        name, folder = str(path.resolve()), _model_folder(path.resolve())
    elif not name.isidentifier():
        raise RelsimError(f"The model folder {name} does not exist.")
    elif (package := find_spec(name)) and package.origin:
        folder = _model_folder(Path(package.origin).parent)
    else:
        cached = user_cache_path("relsim") / "models" / f"{name}-{_SPACY_SERIES}"
        if download and not cached.exists():
            _download(name, cached, progress)
        folder = _model_folder(cached)
    digest = hashlib.sha256()
    for file in [folder / "config.cfg", folder / "meta.json", *sorted(folder.glob("*/model"))]:
        digest.update(file.read_bytes())
    meta = json.loads((folder / "meta.json").read_bytes())
    identity = f"{meta['lang']}_{meta['name']} {meta['version']} {digest.hexdigest()[:12]}"
    return ParserModel(name, folder, meta["lang"], identity + " with entities" * ner, ner)


def _model_folder(root: Path) -> Path:
    for config in [root / "config.cfg", *sorted(root.glob("*/config.cfg"))]:
        if config.is_file() and config.with_name("meta.json").is_file():
            return config.parent
    raise RelsimError(f"{root} is not a spaCy model: it holds no config.cfg and meta.json.")


def _download(name: str, target: Path, progress: Progress) -> None:
    from concurrent.futures import ThreadPoolExecutor

    target.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=target.parent) as scratch, ThreadPoolExecutor(1) as thread:
        try:
            # On a thread of its own, since a notebook already runs an event loop.
            found = thread.submit(asyncio.run, _fetch(name, Path(scratch), target, progress)).result()
        except Exception as error:  # rattler's errors share no base class.
            raise RelsimError(
                f"Could not download the spaCy model {name} ({error}). Install it with "
                f"`python -m spacy download {name}`, or give its folder with --model."
            ) from error
        if not found:
            raise RelsimError(
                f"The spaCy model {name} is not installed, and conda-forge does not offer it. "
                "Check the name, install it, or give its folder with --model."
            )
        # Moved whole, so that an interrupted download is never taken for a model.
        if not target.exists():
            shutil.move(next(Path(scratch).rglob("config.cfg")).parent, target)


async def _fetch(name: str, folder: Path, target: Path, progress: Progress) -> bool:
    from rattler import Client, Gateway, package_streaming

    wanted = f"spacy-model-{name.lower()} {_SPACY_SERIES}.*"
    channels = await Gateway().query(["conda-forge"], ["noarch"], [wanted], recursive=False)
    records = [record for channel in channels for record in channel]
    if records:
        progress.note(f"Downloading the spaCy model {name} from conda-forge, once. It is kept in {target}.")
        newest = max(records, key=lambda record: record.version)
        await package_streaming.download_and_extract(Client(), newest.url, folder, newest.sha256)
    return bool(records)
