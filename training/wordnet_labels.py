"""WordNet's labels for pairs of nouns, for the built-in English model."""

import random
from collections.abc import Iterator, Mapping
from functools import cache
from itertools import accumulate
from pathlib import Path

from training.wordnet import HYPERNYM, HYPONYM, WordNet

PARTS = ("%p", "%s")
SENSES = 2  # A word's rarer senses are seldom what a text means.
# The lexicographers' files of animals, artifacts, the body, food, natural objects, plants and substances.
CONCRETE = {"05", "06", "08", "13", "17", "20", "27"}
TOP = {
    "entity",
    "physical_entity",
    "abstraction",
    "object",
    "whole",
    "thing",
    "matter",
    "unit",
    "attribute",
    "relation",
}


class WordNetLabeller:
    def __init__(self, folder: Path, held_out: set[str]) -> None:
        self._net, self._held_out = WordNet(folder, "NOUN"), held_out
        self._view = cache(self._look_up)
        self._top = {
            offset for offset, synset in self._net.synsets.items() if synset.field == "03" and TOP & set(synset.words)
        }

    def may_use(self, term: str) -> bool:
        is_held_out = not self._held_out.isdisjoint([term.lower(), *term.lower().replace("-", " ").split()])
        return bool(self._net.senses.get(_key(term))) and not is_held_out

    def _look_up(self, term: str) -> tuple[set[str], ...]:
        net = self._net
        every = net.senses[_key(term)]
        senses = set(every[:SENSES])
        ancestors = net.closure(senses, HYPERNYM) - self._top
        parents = net.step(senses, HYPERNYM) - self._top
        # Things are sorted so finely that cousins are siblings too, but ideas are not.
        near = parents | {offset for offset in net.step(parents, HYPERNYM) if net.synsets[offset].field != "03"}
        # Only the first sense inherits parts, or any word that can mean a person would have a face.
        first = set(every[:1])
        kinds = {offset for offset in net.closure(first, HYPERNYM) if self._has_own_parts(offset)}
        parts = net.step(senses | kinds, PARTS) | net.step(net.step(first, PARTS), PARTS)
        distant = net.closure(set(every), HYPERNYM) | net.step(set(every), PARTS)
        return senses, set(every[: 2 * SENSES]), ancestors, near, parts, distant, set(every)

    def _has_own_parts(self, offset: str) -> bool:
        return self._net.synsets[offset].field != "03" or "animal" in self._net.synsets[offset].words

    def relation(self, x: str, y: str) -> str | None:
        """None where only a rare sense relates them."""
        _, _, ancestors, near, parts, distant, every = self._view(x)
        y_senses, y_usual, y_ancestors, y_near, _, _, y_every = self._view(y)
        if not ancestors.isdisjoint(y_usual):
            return "hypernym"
        if not parts.isdisjoint(y_every):
            return "meronym" if not parts.isdisjoint(y_usual) else None
        if not y_ancestors.isdisjoint(self._view(x)[1]) or not y_senses.isdisjoint(every):
            return "unrelated"
        if not near.isdisjoint(y_near):
            return "cohyponym"
        return "unrelated" if distant.isdisjoint(y_every) else None

    def questions(self, counts: Mapping[str, int], concepts: int) -> Iterator[tuple[str, str, str]]:
        """For some things, a few words in each relation and some at random, the commoner words more often."""
        net, draw = self._net, random.Random(0)
        terms = {_key(term): term for term in counts}
        words = sorted(counts)
        weights = list(accumulate(counts[word] ** 0.75 for word in words))

        def some(offsets: set[str], senses: int, count: int) -> list[str]:
            known = sorted(terms[word] for word in net.words(offsets, senses) if word in terms)
            return sorted(known, key=lambda word: draw.random() ** (1 / counts[word] ** 0.5), reverse=True)[:count]

        things = [w for w in words if net.synsets[net.senses[_key(w)][0]].field in CONCRETE]
        things.sort(key=lambda word: draw.random() ** (1 / counts[word] ** 0.75), reverse=True)
        for x in things[:concepts]:
            first = set(net.senses[_key(x)][:1])
            parents = net.step(first, HYPERNYM)
            siblings = net.step(parents | net.step(net.step(parents, HYPERNYM), HYPONYM), HYPONYM)
            related = [
                *some(net.closure(first, HYPERNYM) - self._top, SENSES, 4),
                *some(self._view(x)[4], 4, 8),
                *some(siblings, 1, 5),
            ]
            for y in [*related, *draw.choices(words, cum_weights=weights, k=len(related) // 2 + 2)]:
                if y != x and (relation := self.relation(x, y)):
                    yield x, y, relation


def _key(term: str) -> str:
    return term.lower().replace(" ", "_")
