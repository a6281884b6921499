"""Fuzz one of the readers. Anything but a RelsimError is a fault. It needs `pip install atheris`.

Usage: python -m benchmarks.fuzz READER [-max_total_time=120]
"""

import sys
import tempfile
from contextlib import suppress
from functools import partial
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["relsim"]):
    from relsim.errors import RelsimError
    from relsim.evaluation import analogy_files, gold_files
    from relsim.readers import pairs, seeds, tables, term_lists
    from relsim.readers.conll import read_parsed
    from relsim.readers.formats import find_files
    from relsim.readers.plain import clean
    from relsim.readers.shards import shards_of
    from relsim.review.decisions import decided_labels
    from relsim.review.sheets import read_decisions

from tests.support.documents import FORMATS
from tests.support.parses import conllu, farm

PROSE = ["A well-known pump is a machine that moves water from one place to another, and it does so well. " * 2, "Hi."]
TABLE = 'Title\n\nx,y,relation,decision,score\ncat,"big\ncat",hyper,yes,0.5\n'


def corpus(path: Path) -> None:
    for shard in shards_of(dict(enumerate(find_files([path], Path("none"))[0])), "utf-8", ()):
        if len(lines := shard.lines()):
            clean(lines) if shard.format == "text" else read_parsed(lines, shard.format)


def review(path: Path) -> None:
    if (decisions := read_decisions(tables.read_rows(path, "utf-8"), path)) is not None:
        decided_labels(decisions)


# For each group: a file's name, what it starts from, and its reader.
READERS = {
    "documents": [(name, save(PROSE), corpus) for name, save in FORMATS.items()],
    "parsed": [("a.conllu", conllu(*farm()[:3]), corpus), ("a.vrt", "<s>\nCats\tcat\tNNS\t1\t0\tROOT\n</s>\n", corpus)],
    "tables": [
        ("a.csv", TABLE, partial(pairs.read_pairs, labelled=True)),
        ("a.csv", TABLE, review),
        ("a.csv", "term;note\nolive oil;x\n", term_lists.read_terms),
        ("a.tsv", "relation\tpattern\nhyper\tY such as X\n", seeds.read_seeds),
        ("a.tsv", "word1\tword2\tscore\tpos\na\tb\t1\tN\nc\td\t2,5\tV\n", gold_files.read_scored_pairs),
        ("a.tsv", "a\tb\tc\td\te\tn\tcat|dog\n", gold_files.read_levels),
        ("a.txt", 'Source\na b n:n\nc d n:n\na\n\n{"stem": ["a", "b"]}', analogy_files.read_analogies),
        (
            "a.ttl",
            '@prefix s: <http://www.w3.org/2004/02/skos/core#> . <a> s:prefLabel "a"@en .',
            term_lists.read_terms,
        ),
    ],
}


def main() -> None:
    readers, folder = READERS[sys.argv.pop(1)], Path(tempfile.mkdtemp())
    (folder / "start").mkdir()
    for number, (_, content, _) in enumerate(readers):
        content = content.encode() if isinstance(content, str) else content
        (folder / "start" / str(number)).write_bytes(bytes([number]) + content)

    def read(data: bytes) -> None:
        name, _, reader = readers[(data or b"\0")[0] % len(readers)]
        (folder / name).write_bytes(data[1:])
        with suppress(RelsimError):
            reader(folder / name)

    atheris.Setup([*sys.argv, str(folder / "start")], read)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
