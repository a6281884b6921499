"""The dependencies and the lists that join terms directly. Word vectors are made of these."""

import numpy as np
import polars as pl

from relsim.syntax.normalise import collapse_prepositions
from relsim.syntax.trees import NONE, standing_head_rows


def arcs(nodes: pl.DataFrame) -> pl.DataFrame:
    """`governor_id, label, dependent_id`. "Neck of the guitar" is (neck, prep_of, guitar) in every scheme."""
    dep, is_adposition = pl.col("dep"), pl.col("pos") == "ADP"
    flags = nodes.select(
        is_object=dep == "pobj",
        is_marker=(dep == "case") & is_adposition,
        takes_object=dep.is_in(["prep", "agent", "dative"]) | (is_adposition & (dep != "case")),
        takes_marker=dep.str.starts_with("nmod") | dep.str.starts_with("obl"),
        is_term=pl.col("term_id").is_not_null(),
    )
    is_object, is_marker, takes_object, takes_marker, is_term = (each.to_numpy(writable=True) for each in flags)
    given = standing_head_rows(nodes)
    heads, prepositions, _ = collapse_prepositions(given, is_object, is_marker)
    rows = np.flatnonzero(is_term & (heads != NONE) & is_term[heads] & (~is_object | takes_object[given]))
    is_collapsed = ((is_object | takes_marker) & (prepositions != NONE))[rows]
    collapsed = ("prep_" + nodes["word"][prepositions[rows]]).zip_with(pl.Series(is_collapsed), nodes["dep"][rows])
    terms = nodes["term_id"]
    return pl.DataFrame({"governor_id": terms[heads[rows]], "label": collapsed, "dependent_id": terms[rows]})


def list_neighbours(nodes: pl.DataFrame) -> pl.DataFrame:
    """`term_id, other_id` for each two terms of a list that are next to each other, or have one item between them."""
    heads, terms = standing_head_rows(nodes), nodes["term_id"]
    is_term = terms.is_not_null().to_numpy()
    items = np.flatnonzero((nodes["dep"] == "conj").to_numpy() & is_term & (heads != NONE) & is_term[heads])
    second, third = items[:-1], items[1:]
    # Some schemes chain a list's items, and others hang them all on the first.
    is_chained, shares_head = heads[third] == second, heads[third] == heads[second]
    later = np.r_[items, third[is_chained], third[shares_head]]
    earlier = np.r_[heads[items], heads[second[is_chained]], second[shares_head]]
    return pl.DataFrame({"term_id": terms[later], "other_id": terms[earlier]})
