"""The reader of each format of raw text.

A reader is named and not imported here, so that a change to one reads only its own files again.
"""

from collections.abc import Iterable
from importlib import import_module
from typing import NamedTuple

from relsim.readers.blocks import Block, Omission
from relsim.readers.files import CorpusFile, TextFile


class Reader(NamedTuple):
    module: str
    function: str
    takes_text: bool = True  # Otherwise it opens the file itself.
    libraries: tuple[str, ...] = ()  # Another release of one may read a file in another way.

    def blocks(self, file: CorpusFile, text: TextFile | None) -> Iterable[Block | Omission]:
        function = getattr(import_module(self.module), self.function)
        return function(file, text) if self.takes_text else function(file)


READERS = {
    "text": Reader("relsim.readers.plain", "text_blocks"),
    "leipzig": Reader("relsim.readers.plain", "leipzig_blocks"),
    "wiki": Reader("relsim.readers.plain", "wiki_blocks"),
    "json": Reader("relsim.readers.records", "json_blocks"),
    "csv": Reader("relsim.readers.records", "csv_blocks"),
    "parquet": Reader("relsim.readers.records", "parquet_blocks", False),
    "html": Reader("relsim.readers.html", "html_blocks", False, ("turbohtml",)),
    "markdown": Reader(
        "relsim.readers.markdown", "markdown_blocks", True, ("turbohtml", "markdown-it-py", "mdit-py-plugins")
    ),
    "docx": Reader("relsim.readers.docx", "docx_blocks", False, ("turbohtml",)),
    "pdf": Reader("relsim.readers.pdf", "pdf_blocks", False, ("pypdfium2",)),
}
# These show where each paragraph ends. In the others, a line end may have been lost.
LAID_OUT = {"html", "markdown", "docx", "pdf"}
