"""A generated corpus that is large enough for the built-in network, with pairs whose relation is known.

Each field has a kind, its members, their parts, and words that go with them. No sentence says what the last
two members of a field are, so only their likeness to the others can tell.
"""

import random
from typing import NamedTuple

from tests.support.parses import conllu, has_a

SENTENCES = 24_000


class Field(NamedTuple):
    kind: str
    members: list[str]
    parts: list[str]
    verbs: list[str]
    adjectives: list[str]
    places: list[str]

    @property
    def stated(self):
        return self.members[:-2]

    @property
    def unstated(self):
        return self.members[-2:]


def field(kind, *lists):
    return Field(kind, *map(str.split, lists))


FIELDS = [
    field(
        "bird",
        "crow owl hawk wren swan duck gull dove lark rook heron stork",
        "wing beak feather",
        "watch feed hear ring count frighten",
        "wild young migratory noisy grey tame",
        "sky nest marsh",
    ),
    field(
        "tool",
        "saw axe awl hoe pick drill file rake spade hammer chisel mallet",
        "handle blade grip",
        "sharpen use borrow oil forge wield",
        "sharp rusty heavy blunt handy worn",
        "shed workshop bench",
    ),
    field(
        "tree",
        "oak ash elm pine fir birch maple yew beech cedar willow poplar",
        "trunk root twig",
        "plant fell climb prune water graft",
        "tall ancient leafy hollow shady gnarled",
        "forest park hill",
    ),
    field(
        "vehicle",
        "car van truck tram cab lorry jeep wagon tractor scooter coach sedan",
        "wheel engine brake",
        "drive park rent repair steer tow",
        "fast electric stolen empty slow dented",
        "road garage street",
    ),
    field(
        "fruit",
        "apple pear plum fig peach lemon lime mango cherry melon apricot quince",
        "seed skin stalk",
        "eat peel slice stew harvest bottle",
        "ripe sweet sour juicy rotten fresh",
        "market bowl kitchen",
    ),
    field(
        "garment",
        "coat shirt jacket gown robe vest cloak sweater tunic parka blazer anorak",
        "sleeve collar button",
        "wear wash iron sew fold mend",
        "woollen tight warm torn loose elegant",
        "wardrobe laundry suitcase",
    ),
]

USES = [
    "The/DET/2/det {any}/NOUN/3/nsubj seems:seem/VERB/0/ROOT very/ADV/5/advmod {adjective}/ADJ/3/acomp",
    "We/PRON/2/nsubj {verb}/VERB/0/ROOT {any}s/NOUN/2/dobj in/ADP/2/prep the/DET/6/det {place}/NOUN/4/pobj",
    "You/PRON/2/nsubj {verb}/VERB/0/ROOT the/DET/4/det {any}/NOUN/2/dobj for/ADP/2/prep me/PRON/5/pobj",
]
LISTS = [
    "They/PRON/2/nsubj {verb}/VERB/0/ROOT {one}s/NOUN/2/dobj ,/PUNCT/3/punct {two}s/NOUN/3/conj and/CCONJ/5/cc "
    "{three}s/NOUN/5/conj",
]
STATEMENTS = [
    "We/PRON/2/nsubj {verb}/VERB/0/ROOT {kind}s/NOUN/2/dobj such/ADJ/5/amod as/ADP/3/prep {stated}s/NOUN/5/pobj",
    "A/DET/2/det {stated}/NOUN/3/nsubj is:be/AUX/0/ROOT a/DET/5/det {kind}/NOUN/3/attr",
    "A/DET/2/det {stated}/NOUN/3/nsubj has:have/VERB/0/ROOT a/DET/5/det {part}/NOUN/3/dobj",
    "See/VERB/0/ROOT the/DET/3/det {part}/NOUN/1/dobj of/ADP/3/prep a/DET/6/det {stated}/NOUN/4/pobj",
]
# Multiword terms and chains of statements, so that every input of the network has something to measure.
EXTRAS = [
    "song/NOUN/2/compound birds/NOUN/0/ROOT such/ADJ/4/amod as/ADP/2/prep crows/NOUN/4/pobj",
    "birds/NOUN/0/ROOT such/ADJ/3/amod as/ADP/1/prep song/NOUN/5/compound birds/NOUN/3/pobj",
    "crows/NOUN/0/ROOT or/CCONJ/1/cc sea/NOUN/4/compound gulls/NOUN/1/conj",
    "sea/NOUN/2/compound crows/NOUN/0/ROOT or/CCONJ/2/cc owls/NOUN/2/conj",
    "A/DET/2/det crow/NOUN/3/nsubj has:have/VERB/0/ROOT a/DET/6/det tail/NOUN/6/compound feather/NOUN/3/dobj",
    has_a("wing", "feather"),
]


def almanac():
    """The corpus as CoNLL-U. It draws with `random()` alone, whose sequence Python promises to keep."""
    draw = random.Random(0).random

    def pick(items):
        # The earlier ones are commoner, so that no two words are used exactly alike.
        return items[int(len(items) * draw() ** 1.3)]

    sentences = []
    for number in range(SENTENCES):
        own, share = pick(FIELDS), draw()
        shape = pick(STATEMENTS if share < 0.04 else LISTS if share < 0.07 else USES)
        words = {name: pick(own.members) for name in ("one", "two", "three")}
        words |= {"kind": own.kind, "stated": pick(own.stated), "any": pick([own.kind, *own.members])}
        words |= {name: pick(getattr(own, f"{name}s")) for name in ("part", "verb", "adjective", "place")}
        # The number keeps the sentences distinct.
        sentences.append(f"{shape.format(**words)} {number}/NUM/1/dep")
    return conllu(*sentences, *(f"{extra} {number}/NUM/1/dep" for extra in EXTRAS for number in range(4)))


def known_pairs():
    """Rows of `x, y, relation` for each kind of question."""
    others = list(zip(FIELDS, FIELDS[1:] + FIELDS[:1], strict=True))
    return {
        "stated kinds": [(x, own.kind, "hypernym") for own in FIELDS for x in own.stated],
        "unstated kinds": [(x, own.kind, "hypernym") for own in FIELDS for x in own.unstated],
        "kinds the wrong way round": [(own.kind, y, "unrelated") for own in FIELDS for y in own.members],
        "siblings": [(x, own.members[0], "cohyponym") for own in FIELDS for x in own.members[1:]],
        "parts": [(x, own.parts[0], "meronym") for own in FIELDS for x in own.stated],
        "places": [(x, own.places[0], "unrelated") for own in FIELDS for x in own.members],
        "other fields": [
            (x, y, "unrelated") for own, other in others for x in own.members for y in (other.kind, other.members[0])
        ],
    }
