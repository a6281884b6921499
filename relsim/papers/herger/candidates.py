"""Drawing the candidate pairs from an outside thesaurus."""

from pathlib import Path

from relsim.errors import RelsimError
from relsim.readers.files import CorpusFile
from relsim.readers.jobimtext import read_noun_entries
from relsim.warehouse.build import changing_inputs
from relsim.warehouse.connection import Warehouse


def use_thesaurus(warehouse: Warehouse, path: Path | None, encoding: str) -> int:
    """Take the candidate pairs from this file, or again from the corpus. Returns the entries stored."""
    entries = 0
    with changing_inputs(warehouse):
        warehouse.delete("given_thesaurus")
        for batch in read_noun_entries(path, encoding) if path else ():
            warehouse.append("given_thesaurus", batch)
            entries += len(batch)
        if path and not entries:
            raise RelsimError(f"{path} holds no pair of common nouns.")
        if path:
            warehouse.remember_file(path)
        warehouse.remember("thesaurus", f"{CorpusFile(path, '').digest} {encoding}" if path else "")
    return entries
