"""The thesaurus in JoBimText's form."""

from pathlib import Path

import polars as pl

from relsim.atomic import written_whole
from relsim.readers.jobimtext import TAGS
from relsim.warehouse.connection import Warehouse

_TERMS_AT_ONCE = 20_000


def export_thesaurus(warehouse: Warehouse, path: Path, *, tagged: bool) -> None:
    tag = "#" + pl.col("pos").replace_strict(TAGS) if tagged else pl.lit("")
    last = warehouse.count("terms")
    with written_whole(path, warehouse.path) as stream:
        for first in range(1, last + 1, _TERMS_AT_ONCE):
            rows = warehouse.query("thesaurus_entries", first=first, last=first + _TERMS_AT_ONCE - 1)
            entries = rows.select(pl.col("term") + tag, pl.col("neighbour") + tag, "overlap")
            entries.write_csv(stream, separator="\t", include_header=False, quote_style="never")
