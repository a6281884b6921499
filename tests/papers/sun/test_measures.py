from itertools import product

import numpy as np
import pytest

from relsim.papers.sun.measures import SunComponents


def parts(project, pairs, *names):
    ids = dict(project.sql("select term, term_id from terms where pos = 'NOUN'").rows())
    with project._open() as warehouse:
        return SunComponents(warehouse, *np.array([[ids[word] for word in pair] for pair in pairs]).T).frame(names)


def test_ds_and_equation_1_equal_a_plain_computation_over_the_views(instruments):
    ds = {
        row[:2]: row[2]
        for row in instruments.sql(
            "select term, neighbour, ds from window_similarity where pos = 'NOUN' and neighbour_pos = 'NOUN'"
        ).rows()
    }
    has_contexts = set(
        instruments.sql("select term from terms join window_norms using (term_id) where pos = 'NOUN'")["term"]
    )
    ds |= {(word, word): 1 for word in has_contexts}
    instances = instruments.sql("select * from relation_instances order by weight desc, n desc, y")
    pairs = list(product(["violin", "trumpet", "flute"], ["guitar", "horn", "drum"]))
    found = parts(instruments, pairs, "ds", "rs_sibling", "rs_hypernym")
    assert found["ds"].to_list() == pytest.approx([ds.get(pair, 0) for pair in pairs], abs=1e-6)
    for relation in ("sibling", "hypernym"):
        words = [[instances.filter(x=word, relation=relation)["y"][:10] for word in pair] for pair in pairs]
        expected = [np.mean([ds[uv] for uv in product(*both) if uv in ds] or [0]) for both in words]
        assert found[f"rs_{relation}"].to_list() == pytest.approx(expected, abs=1e-6) and any(expected)


def test_lin98_and_jcs_are_1_for_a_word_with_itself_and_symmetric(instruments):
    found = parts(instruments, [("violin", "violin"), ("violin", "cello"), ("cello", "violin")], "lin98", "jcs")
    assert found.row(0) == pytest.approx((1, 1)) and found.row(1) == pytest.approx(found.row(2))
    assert all(0 < value < 1 for value in found.row(1))
