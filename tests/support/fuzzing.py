"""What to fuzz: for each of our parsers, a file's name, what it starts from, and how it is saved and read."""

import re
from collections import namedtuple
from contextlib import suppress
from functools import partial
from pathlib import Path

from relsim.errors import RelsimError
from relsim.evaluation import analogy_files, gold_files
from relsim.readers import jobimtext, pairs, seeds, tables, term_lists
from relsim.readers.clean import clean, spans_of
from relsim.readers.conll import read_parsed
from relsim.readers.formats import find_files
from relsim.readers.shards import shards_of
from relsim.review.decisions import decided_labels
from relsim.review.sheets import is_review, read_decisions
from tests.support import manuals
from tests.support.documents import FORMATS, workbook
from tests.support.parses import conllu, farm
from tests.support.reading import PICTURE, pdf_file, rule, shown, word_file

Target = namedtuple("Target", "name start read save", defaults=[bytes])
PROSE = ["A well-known pump is a machine that moves water from one place to another, and it does so well. " * 2, "Hi."]
TABLE = 'Title\n\nx,y,relation,decision,score\ncat,"big\ncat",hyper,yes,0.5\n'
RICH_HTML = (
    '<style>.a,#b{display:none}</style><main><p class=a style="font-weight:700">x<br>y<math><mfrac><mi>a</mi><mi>b</mi>'
    '</mfrac></math><span class=math>\\(x^2\\)</span><a href="#n">[1]</a><pre>It is so. It is.</pre><table><tr><td '
    "rowspan=2 colspan=2><dl><dt><dfn>t</dfn><dd>d</dl><tr><td><q>z</q></table></main>"
)
RICH_MARKDOWN = (
    '!!! a "A b"\n\n    x^2^ $\\frac{a}{b}$\n\n```{tip}\n{{< a text="b" >}} [[c|d]] {--e--}\n```\n<div markdown="1">\n'
    '**T**{: .term}: u\n</div>\n\n![a](b c.png "d")\n\n[^1]: n\n\n:::tip\n1. a\n2. b\n:::\n'
)
RICH_WORD = (
    '<w:p><w:pPr><w:rPr><w:del/></w:rPr></w:pPr><w:r><w:sym w:font="Symbol" w:char="F061"/><w:br/><w:txbxContent><w:p/>'
    '</w:txbxContent></w:r><m:d><m:t>x</m:t></m:d></w:p><w:altChunk r:id="a"/><w:tbl><w:tblPr><w:tblLook w:val="04A0"/>'
    '</w:tblPr><w:tr><w:tc><w:tcPr><w:vMerge/><w:gridSpan w:val="2"/></w:tcPr></w:tc></w:tr></w:tbl>'
)
COLUMN = [
    "The mill stands by the river, where a",
    "wheel of oak turns two heavy sto-",
    "nes that grind the corn of the",
]
RICH_PDF = shown(72, 100, *COLUMN * 2) + shown(320, 100, *COLUMN) + shown(40, 100, *"123456") + PICTURE
RICH_PDF += rule(72, 170, 700) + shown(72, 720, "1 A note.", "Part ........ 3", size=8) + shown(300, 780, "2")


def corpus(path):
    for shard in shards_of(dict(enumerate(find_files([path], Path("none"))[0]))):
        shard.table("blocks"), shard.table("links"), shard.table("omissions")
        if len(lines := shard.take_lines()):
            spans_of(rows := clean(lines), rows["text"]) if shard.format == "text" else read_parsed(lines, shard.format)


def review(path):
    for table in filter(is_review, tables.all_tables(path, "utf-8")):
        decided_labels(read_decisions(table))


def _in_word(body):
    return word_file(body.decode(errors="replace"), styles=manuals.WORD_STYLES, a=("a.html", body))


# A ZIP or PDF file hardly survives a change to its bytes, so what is inside them is fuzzed as well.
TARGETS = {
    "html": [Target("a.html", start, corpus) for start in (manuals.HTML, RICH_HTML)],
    "markdown": [Target("a.md", start, corpus) for start in (manuals.MARKDOWN, RICH_MARKDOWN)],
    "docx": [
        *(Target("a.docx", start, corpus, _in_word) for start in (manuals.WORD_BODY, RICH_WORD)),
        Target("a.docx", manuals.MANUALS["a.docx"], corpus),
    ],
    "pdf": [
        *(
            Target("a.pdf", start.encode("cp1252"), corpus, lambda pages: pdf_file(*pages.split(b"\f", 4)))
            for start in (manuals.PDF_PAGE, f"{RICH_PDF}\f{manuals.PDF_PAGE}\f{RICH_PDF}")
        ),
        Target("a.pdf", manuals.MANUALS["a.pdf"], corpus),
    ],
    "text": [
        Target("a.txt", manuals.TEXT + "Pump: a machine.\n1. one\n2. two\n", corpus),
        *(Target(name, save(PROSE), corpus) for name, save in FORMATS.items() if name not in manuals.MANUALS),
    ],
    "parsed": [
        Target("a.conllu", conllu(*farm()[:3]), corpus),
        Target("a.vrt", "<s>\nCats\tcat\tNNS\t1\t0\tROOT\n</s>\n", corpus),
    ],
    "tables": [
        Target("a.csv", TABLE, partial(pairs.read_pairs, labelled=True)),
        Target("a.csv", TABLE, review),
        Target("a.xlsx", workbook({"a": [["x"]], "b": [["term"], ["oil"]]}), term_lists.read_terms),
        Target("a.csv", "term;note\nolive oil;x\n", term_lists.read_terms),
        Target("a.tsv", "relation\tpattern\nhyper\tY such as X\n", seeds.read_seeds),
        Target("a.tsv", "cat#NN\tdog#NN\t3\n", lambda path: list(jobimtext.read_noun_entries(path, "utf-8"))),
        Target("a.tsv", "word1\tword2\tscore\tpos\na\tb\t1\tN\nc\td\t2,5\tV\n", gold_files.read_scored_pairs),
        Target("a.tsv", "a\tb\tc\td\te\tn\tcat|dog\n", gold_files.read_levels),
        Target("a.txt", 'Source\na b n:n\nc d n:n\na\n\n{"stem": ["a", "b"]}', analogy_files.read_analogies),
        Target(
            "a.ttl",
            '@prefix s: <http://www.w3.org/2004/02/skos/core#> . <a> s:prefLabel "a"@en .',
            term_lists.read_terms,
        ),
    ],
}


def start_of(target):
    return target.start.encode() if isinstance(target.start, str) else target.start


def attempt(target, content, folder):
    """Whether it is read. Anything but a RelsimError is a fault, and is raised."""
    (folder / target.name).write_bytes(target.save(content))
    with suppress(RelsimError):
        target.read(folder / target.name)
        return True
    return False


def mutated(content, random):
    """Some pieces moved, repeated, dropped or changed, and some numbers replaced."""
    content = bytearray(content)
    for _ in range(random.randint(1, 5)):
        at, other, size = (
            random.randrange(len(content) + 1),
            random.randrange(len(content) + 1),
            random.choice([1, 3, 12, 60]),
        )
        numbers = list(re.finditer(rb"\d+", bytes(content)))
        if numbers and random.random() < 0.3:
            content[slice(*random.choice(numbers).span())] = str(
                random.choice([0, -1, 9, random.randrange(800), 10**9])
            ).encode()
        else:
            content[at : at + random.choice([0, size])] = random.choice(
                [b"", content[other : other + size], random.randbytes(1)]
            )
    return bytes(content)
