from collections import Counter

import polars as pl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from relsim.languages import language
from relsim.relations.paths import labelled_paths
from tests.support.parses import nodes_of


def paths(sentence, marks=False):
    """Each noun is a term."""
    nodes = nodes_of(sentence).with_columns(pl.when(pl.col("pos") == "NOUN").then("term_id"))
    return Counter(
        (nodes["lemma"][a - 1], nodes["lemma"][b - 1], "not: " * denied + path, *[x_marks, y_marks] * marks)
        for a, b, path, x_marks, y_marks, _, denied, _ in labelled_paths(nodes, language("en").grammar).iter_rows()
    )


SAME_IN_BOTH_SCHEMES = {
    "copula": (
        "a/DET/2/det cat/NOUN/3/nsubj is:be/AUX/0/ROOT an/DET/5/det animal/NOUN/3/attr",
        "a/DET/2/det cat/NOUN/5/nsubj is:be/AUX/5/cop an/DET/5/det animal/NOUN/0/root",
        [("cat", "animal", "X <nsubj be attr> Y", "a", "a")],
    ),
    "a place is no kind": (
        "cats/NOUN/2/nsubj are:be/AUX/0/ROOT in/ADP/2/prep boxes:box/NOUN/3/pobj",
        "cats/NOUN/4/nsubj are:be/AUX/4/cop in/ADP/4/case boxes:box/NOUN/0/root",
        [("cat", "box", "X <nsubj be in> Y", "s", "s")],
    ),
    "a list shares its role": (
        "pets/NOUN/0/ROOT such/ADJ/3/amod as/ADP/1/prep cats/NOUN/3/pobj ,/PUNCT/4/punct dogs/NOUN/4/conj "
        "or/CCONJ/6/cc rats/NOUN/6/conj",
        "pets/NOUN/0/root such/ADJ/4/case as/ADP/2/fixed cats/NOUN/1/nmod ,/PUNCT/6/punct dogs/NOUN/4/conj "
        "or/CCONJ/8/cc rats/NOUN/4/conj",
        [
            *[("pet", member, "X such_as> Y", "s", "s") for member in ("cat", "dog", "rat")],
            ("cat", "dog", "such_as X , Y", "s", "s"),
            ("dog", "rat", "such_as X or Y", "s", "s"),
            ("cat", "rat", "such_as X ... or Y", "s", "s"),
        ],
    ),
    "negation": (
        "whales/NOUN/2/nsubj are:be/AUX/0/ROOT not/PART/2/neg fish/NOUN/2/attr",
        "whales/NOUN/4/nsubj are:be/AUX/4/cop not/PART/4/advmod fish/NOUN/0/root",
        [("whale", "fish", "not: X <nsubj be attr> Y", "s", "")],
    ),
    "not only": (
        "tea/NOUN/2/nsubj is:be/AUX/0/ROOT not/PART/5/preconj only/ADV/3/advmod food/NOUN/2/attr",
        "tea/NOUN/5/nsubj is:be/AUX/5/cop not/PART/5/advmod only/ADV/5/advmod food/NOUN/0/root",
        [("tea", "food", "X <nsubj be attr> Y", "", "")],
    ),
    "a question": (
        "are:be/AUX/0/ROOT whales/NOUN/1/nsubj fish/NOUN/1/attr ?/PUNCT/1/punct",
        "are:be/AUX/3/cop whales/NOUN/3/nsubj fish/NOUN/0/root ?/PUNCT/3/punct",
        [],
    ),
    "a doubted report": (
        "never/ADV/2/neg say/VERB/0/ROOT bats/NOUN/4/nsubj are:be/AUX/2/ccomp birds/NOUN/4/attr",
        "never/ADV/2/advmod say/VERB/0/root bats/NOUN/5/nsubj are:be/AUX/5/cop birds/NOUN/2/ccomp",
        [("bat", "bird", "not: X <nsubj be attr> Y", "s", "s")],
    ),
    "marks": (
        "oil/NOUN/2/compound cakes/NOUN/0/ROOT and/CCONJ/2/cc other/ADJ/5/amod food/NOUN/2/conj",
        "oil/NOUN/2/compound cakes/NOUN/0/root and/CCONJ/5/cc other/ADJ/5/amod food/NOUN/2/conj",
        [("oil", "cake", "X <compound Y", "", "+,s"), ("cake", "food", "X and Y", "+,s", "other")],
    ),
}


@pytest.mark.parametrize("name", SAME_IN_BOTH_SCHEMES)
def test_both_schemes_give_the_paths_written_by_hand(name):
    spacy_style, universal, expected = SAME_IN_BOTH_SCHEMES[name]
    assert paths(spacy_style, marks=True) == paths(universal, marks=True) == Counter(expected)


@st.composite
def trees(draw, labels):
    size = draw(st.integers(1, 10))
    order = draw(st.permutations(range(1, size + 1)))
    heads = {node: draw(st.sampled_from(order[:at])) if at else 0 for at, node in enumerate(order)}
    return [(heads[i], draw(st.sampled_from(["NOUN", "VERB"])), draw(st.sampled_from(labels))) for i in sorted(heads)]


def written(tree):
    return " ".join(f"w{i}/{pos}/{head}/{dep}" for i, (head, pos, dep) in enumerate(tree, 1))


@settings(max_examples=150)
@given(trees(["nsubj", "dobj", "appos"]))
def test_plain_arcs_give_what_climbing_the_tree_gives(tree):
    def ancestors(node):
        return [node, *ancestors(tree[node - 1][0])] if node else []

    expected = Counter()
    nouns = [i for i, (_, pos, _) in enumerate(tree, 1) if pos == "NOUN"]
    for x, y in ((x, y) for x in nouns for y in nouns if x < y):
        up, down = ([n for n in ancestors(a) if n not in ancestors(b)] for a, b in ((x, y), (y, x)))
        steps = [f"<{tree[n - 1][2]} w{tree[n - 1][0]}" for n in up] + [f"{tree[n - 1][2]}> w{n}" for n in down[::-1]]
        if len(steps) <= 3:
            expected[f"w{x}", f"w{y}", " ".join(["X", *steps]).removesuffix(f"w{y}") + "Y"] += 1
    assert paths(written(tree)) == expected


@settings(max_examples=300)
@given(trees(["pobj", "prep", "case", "cop", "conj", "cc", "nsubj", "nmod", "attr"]))
def test_any_labels_give_each_pair_at_most_one_path(tree):
    assert set(Counter((x, y) for x, y, _ in paths(written(tree)).elements()).values()) <= {1}
