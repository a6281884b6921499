-- How strongly each pattern is associated with each pair, by the marginals of pair_patterns.
-- key: x, y, pattern
-- kind: view
-- pmi: Pointwise mutual information, in bits.
-- npmi: pmi scaled to lie between -1 and 1.
-- lmi: n times pmi.

select x, y, pattern || case when inverse <> flipped then ' ^-1' else '' end as pattern, subtree_lmi.n, pmi, npmi, lmi
from directed_pairs
join subtree_lmi using (a_id, b_id)
