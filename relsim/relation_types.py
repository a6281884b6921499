"""The relations that relsim knows: their names, how they read, and what each implies of a pair's other order.

A row (x, y, relation) reads "y is the RELATION of x". SQL reads the same rows in the table relation_types.
"""

import re
import unicodedata
from dataclasses import dataclass

HYPERNYM, MERONYM, COHYPONYM, UNRELATED = "hypernym", "meronym", "cohyponym", "unrelated"
HYPONYM, HOLONYM = "hyponym", "holonym"
SKOS, ISO_THES = "http://www.w3.org/2004/02/skos/core#", "http://purl.org/iso25964/skos-thes#"


@dataclass(frozen=True)
class RelationType:
    name: str
    aliases: tuple[str, ...]
    inverse: str | None  # The relation of (y, x).
    wording: str
    heading: str | None = None  # Above the list of a term's ys.
    skos_property: str | None = None
    is_stored: bool = True  # Otherwise a pair is stored in its other order, as the inverse.

    @property
    def is_symmetric(self) -> bool:
        return self.inverse == self.name


TYPES = {
    each.name: each
    for each in (
        RelationType(
            HYPERNYM,
            ("is-a", "kind-of", "is-a-kind-of", "bt", "hyper", "instance-hypernym"),
            inverse=HYPONYM,
            wording="{x} is a kind of {y}",
            heading="Is a kind of",
            skos_property=f"{SKOS}broader",
        ),
        RelationType(
            HYPONYM,
            ("nt", "hypo", "instance-hyponym"),
            inverse=HYPERNYM,
            wording="{y} is a kind of {x}",
            heading="Kinds",
            skos_property=f"{SKOS}narrower",
            is_stored=False,
        ),
        RelationType(
            MERONYM,
            ("has-part", "ntp", "mero", "part-meronym", "member-meronym", "substance-meronym"),
            inverse=HOLONYM,
            wording="{x} has the part {y}",
            heading="Parts",
            skos_property=f"{ISO_THES}narrowerPartitive",
        ),
        RelationType(
            HOLONYM,
            ("part-of", "is-part-of", "btp", "holo", "part-holonym", "member-holonym", "substance-holonym"),
            inverse=MERONYM,
            wording="{x} is part of {y}",
            heading="Is part of",
            skos_property=f"{ISO_THES}broaderPartitive",
            is_stored=False,
        ),
        RelationType(
            COHYPONYM,
            ("sibling", "co-hyponym", "coord"),
            inverse=COHYPONYM,
            wording="{x} and {y} are siblings",
            heading="Siblings",
        ),
        RelationType(
            UNRELATED,
            ("random", "random-n", "random-v", "random-j"),
            inverse=None,
            wording="{y} is no relation of {x}",
        ),
    )
}
NAMES = {name: each.name for each in TYPES.values() for name in (each.name, *each.aliases)}
STORED = [each.name for each in TYPES.values() if each.is_stored and each.inverse]
SYMMETRIC = [name for name in STORED if TYPES[name].is_symmetric]
SKOS_PROPERTIES = {each.name: each.skos_property for each in TYPES.values() if each.skos_property}
STORED_AS = {each.name: each.inverse for each in TYPES.values() if each.inverse and not each.is_stored}


def relation_name(text: str) -> str:
    """The relation that a user means. Any name that is not in NAMES is a class of the user's own."""
    name = unicodedata.normalize("NFKC", text).lower().rstrip(".!")
    return NAMES.get(re.sub("[ _‐–]", "-", name), name)


def as_stored(x: str, y: str, relation: str) -> tuple[str, str, str]:
    return (y, x, STORED_AS[relation]) if relation in STORED_AS else (x, y, relation)


def wording(x: str, y: str, relation: str) -> str:
    return TYPES[relation].wording.format(x=x, y=y) if relation in TYPES else f"{y} is the {relation} of {x}"
