"""The relations as a table: CSV, TSV or Parquet."""

from pathlib import Path

from relsim.atomic import written_whole
from relsim.corpus.names import with_short_names
from relsim.spreadsheets import defused
from relsim.warehouse.connection import Warehouse


def export_relations(warehouse: Warehouse, path: Path) -> int:
    rows = with_short_names(warehouse, warehouse.table("relation_sentences"))
    with written_whole(path, warehouse.path) as stream:
        if (suffix := path.suffix.lower()) == ".parquet":
            rows.write_parquet(stream)
        else:
            defused(rows).write_csv(stream, separator="\t" if suffix == ".tsv" else ",")
    return len(rows)
