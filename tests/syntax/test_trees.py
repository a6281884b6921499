import polars as pl

from relsim.syntax.trees import renumbered


def test_a_head_inside_a_folded_term_becomes_the_term():
    # "the [bill of rights] here", in which "here" hung on "rights".
    nodes = pl.DataFrame({"parse_id": 7, "start": [1, 2, 5], "position": [1, 2, 5], "head": [2, 0, 4]})
    assert renumbered(nodes).select("position", "head").rows() == [(1, 2), (2, 0), (3, 2)]
