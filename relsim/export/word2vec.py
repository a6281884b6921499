"""The word vectors in word2vec's format."""

from pathlib import Path

import polars as pl

from relsim.atomic import written_whole
from relsim.readers.files import inner_suffix
from relsim.readers.jobimtext import TAGS
from relsim.similarity.spaces import blended_vectors
from relsim.warehouse.connection import Warehouse

_TERMS_AT_ONCE = 20_000


def export_vectors(warehouse: Warehouse, path: Path) -> None:
    """A term's commonest part of speech goes by the bare term, and the others carry a tag. Spaces become _."""
    term_ids, vectors = blended_vectors(warehouse)
    terms = warehouse.table("terms").sort("term_id")[term_ids - 1].with_row_index("row").sort(-pl.col("n"), "term_id")
    bare = pl.col("term").str.replace_all(" ", "_")
    key = pl.when(bare.is_first_distinct()).then(bare).otherwise(bare + "#" + pl.col("pos").replace_strict(TAGS))
    terms = terms.select("row", key=key).unique("key", keep="first", maintain_order=True)
    with written_whole(path, warehouse.path) as stream:
        stream.write(f"{len(terms)} {vectors.shape[1]}\n".encode())
        for part in terms.iter_slices(_TERMS_AT_ONCE):
            rows = vectors[part["row"].to_numpy()]
            if inner_suffix(path) == ".bin":
                stream.writelines(
                    key.encode() + b" " + row.astype("<f4").tobytes()
                    for key, row in zip(part["key"], rows, strict=True)
                )
            else:
                table = part.select("key").hstack(pl.DataFrame(rows, orient="row"))
                table.write_csv(stream, separator=" ", include_header=False, quote_style="never", float_precision=5)
