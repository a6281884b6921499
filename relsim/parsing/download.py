"""Fetching a spaCy model from conda-forge, once."""

import asyncio
import shutil
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_path

from relsim.errors import RelsimError
from relsim.progress import Progress

CHANNEL = "conda-forge"
PATIENCE = 30  # Seconds in which nothing arrives.
_SPACY_SERIES = "3.8"
_ABANDONED_AFTER = 3600


def cached_model(name: str, spare: Path | None, download: bool, progress: Progress) -> Path:
    """Where the model is kept: in the user's cache, or else in `spare`."""
    places = [folder / f"{name}-{_SPACY_SERIES}" for folder in (user_cache_path("relsim") / "models", spare) if folder]
    if found := next((place for place in places if _is_folder(place)), None if download else places[0]):
        return found
    for place in places:
        try:
            place.parent.mkdir(parents=True, exist_ok=True)
            scratch = tempfile.TemporaryDirectory(dir=place.parent)
        except OSError:
            continue
        with scratch:
            _remove_abandoned(place.parent)
            _download(name, Path(scratch.name), place, progress)
        return place
    raise RelsimError(f"There is no folder to keep the spaCy model {name} in. Set XDG_CACHE_HOME, or give --model.")


def _is_folder(path: Path) -> bool:
    with suppress(PermissionError):
        return path.is_dir()
    return False


def _remove_abandoned(cache: Path) -> None:
    """What downloads that were killed have left."""
    for folder in cache.glob(f"{tempfile.gettempprefix()}*"):
        with suppress(OSError):
            if time.time() - folder.stat().st_mtime > _ABANDONED_AFTER:
                shutil.rmtree(folder)


def _download(name: str, scratch: Path, target: Path, progress: Progress) -> None:
    progress.note(f"Downloading the spaCy model {name} from conda-forge, once. It is kept in {target}.")
    advice = f"Install it with `python -m spacy download {name}`, or give its folder with --model."
    # On a thread of its own, since a notebook already runs an event loop.
    with ThreadPoolExecutor(1) as thread:
        try:
            folder = thread.submit(asyncio.run, _while_it_arrives(name, scratch)).result()
        except Exception as error:  # rattler's errors share no base class.
            raise RelsimError(f"Could not download the spaCy model {name} ({error}). {advice}") from error
    if folder is None:
        raise RelsimError(
            f"The spaCy model {name} is not installed, and conda-forge does not offer it. "
            "Check the name, install it, or give its folder with --model."
        )
    # Moved whole, so that an interrupted download is never taken for a model.
    if not target.exists():
        shutil.move(folder, target)


async def _while_it_arrives(name: str, scratch: Path) -> Path | None:
    """A slow line may take as long as it needs, but a stalled one may not."""
    fetching, size = asyncio.create_task(_fetch(name, scratch)), 0
    while not (await asyncio.wait([fetching], timeout=PATIENCE))[0]:
        earlier, size = size, _size(scratch)
        if size == earlier:
            fetching.cancel()
            raise TimeoutError(f"it timed out: nothing came for {PATIENCE} s")
    return fetching.result()


def _size(folder: Path) -> int:
    size = 0
    for file in folder.rglob("*"):
        with suppress(OSError):  # It is being moved.
            size += file.stat().st_size if file.is_file() else 0
    return size


async def _fetch(name: str, scratch: Path) -> Path | None:
    from rattler import Client, Gateway, package_streaming

    wanted = f"spacy-model-{name.lower()} {_SPACY_SERIES}.*"
    channels = await Gateway(scratch / "index").query([CHANNEL], ["noarch"], [wanted], recursive=False)
    newest = max((record for channel in channels for record in channel), key=lambda r: r.version, default=None)
    if newest is None:
        return None
    checksum, _ = await package_streaming.download_and_extract(Client(), newest.url, scratch / "package")
    if checksum != newest.sha256:
        raise ValueError("its checksum is not the one in the channel's index")
    return next((scratch / "package").rglob("config.cfg")).parent
