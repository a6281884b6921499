"""Reading an outside thesaurus, and writing ours and the word vectors."""

from pathlib import Path

import polars as pl

from relsim.errors import RelsimError
from relsim.stages.fusion import blended_vectors
from relsim.text.files import CorpusFile
from relsim.text.thesaurus_files import TAGS, read_noun_entries
from relsim.warehouse.build import changing_inputs
from relsim.warehouse.connection import Warehouse
from relsim.warehouse.export import written_whole

_TERMS_AT_ONCE = 20_000


def use_thesaurus(warehouse: Warehouse, path: Path | None, encoding: str) -> int:
    """Take the candidate pairs from this file, or again from the corpus. Returns the entries stored."""
    entries = 0
    with changing_inputs(warehouse):
        warehouse.execute("delete from given_thesaurus")
        for batch in read_noun_entries(path, encoding) if path else ():
            warehouse.append("given_thesaurus", batch)
            entries += len(batch)
        if path and not entries:
            raise RelsimError(f"{path} holds no pair of common nouns.")
        warehouse.remember("thesaurus", f"{CorpusFile(path, '').digest()} {encoding}" if path else "")
    return entries


def export_thesaurus(warehouse: Warehouse, path: Path, *, tagged: bool) -> None:
    tag = "#" + pl.col("pos").replace_strict(TAGS) if tagged else pl.lit("")
    last = warehouse.value("select coalesce(max(term_id), 0) from terms")
    with written_whole(path, warehouse.path) as stream:
        for first in range(1, last + 1, _TERMS_AT_ONCE):
            rows = warehouse.query("thesaurus_entries", first=first, last=first + _TERMS_AT_ONCE - 1)
            entries = rows.select(pl.col("term") + tag, pl.col("neighbour") + tag, "overlap")
            entries.write_csv(stream, separator="\t", include_header=False, quote_style="never")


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
            if path.suffix.lower() == ".bin":
                stream.writelines(
                    key.encode() + b" " + row.astype("<f4").tobytes()
                    for key, row in zip(part["key"], rows, strict=True)
                )
            else:
                table = part.select("key").hstack(pl.DataFrame(rows, orient="row"))
                table.write_csv(stream, separator=" ", include_header=False, quote_style="never", float_precision=5)
