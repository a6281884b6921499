"""The relations as a table: CSV, TSV or Parquet."""

import re
from pathlib import Path

from relsim.atomic import written_whole
from relsim.review.sheets import protect_decisions
from relsim.spreadsheets import defused
from relsim.warehouse.connection import Warehouse


def export_relations(warehouse: Warehouse, path: Path) -> int:
    if path.is_file():
        # An earlier export may be large, so only a file that looks like a review sheet is read.
        with path.open("rb") as earlier:
            if re.search(rb'(?i)[,;\t"]decision[,;\t"\r\n]', earlier.read(4096)):
                protect_decisions(warehouse, path)
    rows = warehouse.table("relation_sentences")
    with written_whole(path, warehouse.path) as stream:
        if (suffix := path.suffix.lower()) == ".parquet":
            rows.write_parquet(stream)
        elif suffix == ".tsv":
            rows.write_csv(stream, separator="\t")
        else:
            defused(rows).write_csv(stream)
    return len(rows)
