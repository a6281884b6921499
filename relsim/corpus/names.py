"""What the files are called in anything that is sent to others, who need not learn where they are kept."""

from collections import Counter
from pathlib import Path

import polars as pl

from relsim.corpus.sources import given_folders
from relsim.warehouse.connection import Warehouse


def short_names(warehouse: Warehouse) -> dict[str, str]:
    """For each file, its path inside the folder that it was given in. That folder is named if there are several."""
    folders = given_folders(warehouse)
    paths = sorted({*warehouse.table("sources", "path")["path"], *warehouse.table("stored_skips")["path"]})
    given = {path: next((up for up in reversed(Path(path).parents) if up in folders), None) for path in paths}
    is_alone = len(set(given.values())) == 1
    names, uses = {}, Counter[str]()
    for path, folder in given.items():
        start = Path(path).parent if folder is None else folder if is_alone else folder.parent
        uses[name := Path(path).relative_to(start).as_posix()] += 1
        names[path] = name if uses[name] == 1 else f"{name} ({uses[name]})"
    return names


def with_short_names(warehouse: Warehouse, rows: pl.DataFrame) -> pl.DataFrame:
    return rows.with_columns(pl.col("source").replace(short_names(warehouse)))
