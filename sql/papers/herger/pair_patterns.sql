-- How often each subtree pattern links each candidate pair, before any pruning.
-- X is the earlier word of a pattern. Where that is y, the pattern ends in " ^-1".
-- key: x, y, pattern
-- kind: view

select x, y, pattern || case when inverse <> flipped then ' ^-1' else '' end as pattern, subtree_counts.n
from directed_pairs
join subtree_counts using (a_id, b_id)
