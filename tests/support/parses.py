"""Parses written by hand.

A sentence is a string of `word/POS/head/label` tokens. A word's lemma is the word in lower case, less the
"s" of a plural noun, unless it follows a colon, as in `is:be`.
"""

from itertools import pairwise

import polars as pl

from relsim.languages import schemes


def conllu(*sentences):
    blocks = []
    for sentence in sentences:
        lines = []
        for position, token in enumerate(sentence.split(), 1):
            word, pos, head, dep = token.rsplit("/", 3)
            word, _, lemma = word.partition(":")
            lemma = lemma or (word.lower().removesuffix("s") if pos == "NOUN" else word.lower())
            lines.append("\t".join([str(position), word, lemma, pos, "_", "_", head, dep, "_", "_"]))
        blocks.append("\n".join(lines) + "\n\n")
    return "".join(blocks)


def such_as(kind, member):
    return f"{kind}s/NOUN/0/ROOT such/ADJ/3/amod as/ADP/1/prep {member}s/NOUN/3/pobj"


def has_a(whole, part):
    return f"A/DET/2/det {whole}/NOUN/3/nsubj has:have/VERB/0/ROOT a/DET/5/det {part}/NOUN/3/dobj"


def either(one, other):
    return f"{one}s/NOUN/0/ROOT or/CCONJ/1/cc {other}s/NOUN/1/conj"


def acts(subject, verb, thing, adverb="often"):
    return f"{subject}s/NOUN/3/nsubj {adverb}/ADV/3/advmod {verb}/VERB/0/ROOT {thing}s/NOUN/3/dobj"


ANIMALS = ["cat", "dog", "cow", "pig", "hen", "rat", "bat", "eel"]
TOOLS = ["saw", "axe", "awl", "hoe", "pick", "drill", "file", "rake"]


def farm():
    """A small corpus in which each relation has a pattern of its own."""
    sentences = []
    for kind, members, part, verb in (("animal", ANIMALS, "tail", "feed"), ("tool", TOOLS, "handle", "use")):
        for member, other in zip(members, members[1:] + members[:1], strict=True):
            sentences += [such_as(kind, member), has_a(member, part), either(member, other)]
            sentences += [acts("farmer", verb, member, adverb) for adverb in ("often", "rarely")]
    return sentences


def farm_labels(members, kind, part):
    labels = [(member, kind, "hypernym") for member in members]
    labels += [(member, part, "meronym") for member in members]
    labels += [(one, other, "cohyponym") for one, other in pairwise(members)]
    return labels + [(member, "farmer", "unrelated") for member in members]


def nodes_of(*sentences):
    """The rows of the view nodes. Each noun and adjective is a term, whose id is its position. `_` is folded away."""
    rows = []
    for number, sentence in enumerate(sentences, 1):
        for line in conllu(sentence).splitlines()[:-1]:
            position, word, lemma, pos, _, _, head, dep, *_ = line.split("\t")
            name, term_id = schemes()["names"].get(dep, dep), int(position) if pos in ("NOUN", "ADJ") else None
            rows += [(number, number, int(position), int(head), name, word, lemma, pos, term_id)] * (word != "_")
    columns = ["parse_id", "ordinal", "position", "head", "dep", "word", "lemma", "pos", "term_id"]
    return pl.DataFrame(rows, columns, schema_overrides={"term_id": pl.Int32}, orient="row")
