"""Recording and naming what was not read: whole files, and parts of files."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from pathlib import Path

import polars as pl

from relsim.corpus.sources import forget_skipped, under
from relsim.progress import Progress, note_some
from relsim.warehouse.connection import Warehouse

_MAX_RANGES = 30


def record_skipped(warehouse: Warehouse, roots: Sequence[Path], reasons: Mapping[Path, object]) -> None:
    rows = [(_printable(path), _printable(why)) for path, why in reasons.items()]
    with warehouse.transaction():
        forget_skipped(warehouse, roots)
        warehouse.append("stored_skips", pl.DataFrame(rows, {"path": str, "reason": str}, orient="row"))


def _printable(name: object) -> str:
    return str(name).encode(errors="replace").decode()


def note_skipped(skipped: Mapping[Path, str], progress: Progress) -> None:
    notes = (f"Skipped {path}: {skipped[path]}." for path in sorted(skipped))
    note_some(progress, notes, f"Skipped {len(skipped):,} files in all. The view skipped_files lists them.")


def note_omissions(warehouse: Warehouse, roots: Sequence[Path], progress: Progress) -> None:
    is_wanted = under(roots)
    rows = warehouse.table("stored_omissions").join(warehouse.table("sources", complete=True), on="source_id")
    notes = [
        f"Left out of {path}: {described(reason, pages)}."
        for path, reason, pages in grouped_omissions(rows.select("reason", "page", source="path"))
        if is_wanted(Path(path))
    ]
    note_some(progress, notes, "More was left out. The view omissions lists it all.")


def grouped_omissions(omissions: pl.DataFrame) -> list[tuple[str, str, list[int]]]:
    """Those of pages first, since they are likely to matter most."""
    grouped = omissions.group_by("source", "reason").agg(pl.col("page").drop_nulls().sort())
    return grouped.sort(pl.col("page").list.len() == 0, "source", "reason").rows()


def described(reason: str, pages: Sequence[int]) -> str:
    return f"{reason} (page{'s' * (len(pages) > 1)} {_ranges(pages)})" if pages else reason


def _ranges(pages: Iterable[int]) -> str:
    runs = [[page for _, page in run] for _, run in groupby(enumerate(pages), lambda each: each[1] - each[0])]
    named = [f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs]
    return ", ".join(named[:_MAX_RANGES]) + ", ..." * (len(named) > _MAX_RANGES)
