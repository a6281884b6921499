"""Turn Roget's Thesaurus of 1911 into the table of groups that `evaluate ranking` reads.

Usage: python -m benchmarks.roget_groups 10681-body.txt roget-groups.tsv

The text is Project Gutenberg's ebook 10681. A head has a run of paragraphs for each part of speech, and within a
paragraph semicolons part the groups and commas the words.
"""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import typer

HEAD = re.compile(r"(\d+[a-z]?)\. (.*?)\s*-+\s+(?=(?:N|V|Adj|Adv)\. )")
PART_OF_SPEECH = re.compile(r"(?:^|(?<=\. ))(N|V|Adj|Adv|Int|Phr)\. ")
# Notes in brackets, and cross-references such as "&c (event) 151" and "&c adj.".
ASIDES = re.compile(r"\[[^\]]*\]|\([^)]*\)|&c\.?\s*(?:(?:n|v|adj|adv)\.)?|\b\d+[a-z]?\b")
WORD = re.compile(r"[A-Za-z][A-Za-z' -]*")


def groups_of(text: str) -> Iterator[tuple[object, ...]]:
    """Class, section, head, its name, part of speech, paragraph, group, and the words parted by |."""
    classes = sections = 0
    for entry in re.split(r"\n\s*\n", text[text.index("CLASS I\n") :]):
        classes += len(re.findall(r"(?m)^\s*CLASS [IV]+\s*$", entry))
        sections += len(re.findall(r"(?m)^\s*SECTION [IV]+\.?\s*$", entry))
        lines = re.sub(r"\n(?! |(?:N|V|Adj|Adv|Int|Phr)\. )", " ", entry.strip())
        if head := HEAD.match(lines):
            name = ASIDES.sub("", head[2]).strip(" .")
            yield from ((classes, sections, head[1], name, *group) for group in _groups_in(lines[head.end() :]))


def _groups_in(paragraphs: str) -> Iterator[tuple[str, int, int, str]]:
    pos, counts = "", Counter[str]()
    for line in paragraphs.splitlines():
        first, *rest = PART_OF_SPEECH.split(line.strip())
        for pos, paragraph in [(pos, first), *zip(rest[::2], rest[1::2], strict=True)]:  # noqa: B020
            groups = [words for group in ASIDES.sub("", paragraph).split(";") if (words := _words_in(group))]
            if groups and pos in ("N", "V", "Adj", "Adv"):
                counts[pos] += 1
                yield from ((pos, counts[pos], number, words) for number, words in enumerate(groups, 1))


def _words_in(group: str) -> str:
    words = (" ".join(word.split()).strip(" .") for word in group.split(","))
    return "|".join(word for word in words if WORD.fullmatch(word))


def main(text: Path, table: Path) -> None:
    rows = ["\t".join(map(str, row)) + "\n" for row in groups_of(text.read_text(encoding="latin-1"))]
    table.write_text("".join(rows), encoding="utf-8")
    print(f"{len(rows):,} groups")


if __name__ == "__main__":
    typer.run(main)
