"""Just enough of Princeton WordNet 3.0, from its `data.*` and `index.*` files (Debian's wordnet-base has them)."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

FILES = {"NOUN": "noun", "VERB": "verb", "ADJ": "adj"}
HYPERNYM, HYPONYM, MERONYM, HOLONYM = ("@", "@i"), ("~", "~i"), ("%p", "%m", "%s"), ("#p", "#m", "#s")


@dataclass(frozen=True)
class Synset:
    field: str  # The lexicographers' file, such as that of animals.
    words: list[str]
    pointers: list[tuple[str, str]]  # A symbol, and the offset of a synset of the same part of speech.


class WordNet:
    """One part of speech."""

    def __init__(self, folder: Path, pos: str) -> None:
        self.synsets: dict[str, Synset] = {}
        for fields in _records(folder / f"data.{FILES[pos]}"):
            end = 4 + 2 * int(fields[3], 16)
            pointers = fields[end + 1 : end + 1 + 4 * int(fields[end])]
            self.synsets[fields[0]] = Synset(
                fields[1],
                [word.partition("(")[0].lower() for word in fields[4:end:2]],
                [
                    (symbol, offset)
                    for symbol, offset, kind in zip(pointers[::4], pointers[1::4], pointers[2::4], strict=True)
                    if kind.replace("s", "a") == FILES[pos][0]
                ],
            )
        # The commonest sense comes first.
        self.senses: dict[str, list[str]] = defaultdict(list)
        for fields in _records(folder / f"index.{FILES[pos]}"):
            self.senses[fields[0]] = fields[-int(fields[2]) :]

    def step(self, offsets: set[str], symbols: tuple[str, ...]) -> set[str]:
        return {to for offset in offsets for symbol, to in self.synsets[offset].pointers if symbol in symbols}

    def closure(self, offsets: set[str], symbols: tuple[str, ...]) -> set[str]:
        """All that one step or more reaches."""
        reached: set[str] = set()
        while offsets := self.step(offsets, symbols) - reached:
            reached |= offsets
        return reached

    def words(self, offsets: set[str], senses: int) -> set[str]:
        """The words that have one of these synsets among their first `senses`."""
        return {
            word for offset in offsets for word in self.synsets[offset].words if offset in self.senses[word][:senses]
        }


def _records(path: Path) -> Iterator[list[str]]:
    for line in path.read_text(encoding="utf-8").splitlines():
        if not line.startswith(" "):
            yield line.split()
