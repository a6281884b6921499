-- What survives all pruning, and what pair_similarity counts: frequent patterns with positive LMI,
-- the strongest of each pair, and of those the strongest of each pattern.
-- key: x, y, pattern
-- kind: view
-- rank: The pattern's place among the pair's. The last cut leaves gaps in it.

select x, y, pattern || case when inverse <> flipped then ' ^-1' else '' end as pattern, lmi, rank, x_id, y_id
from directed_pairs
join strongest_patterns using (a_id, b_id)
join frequent_patterns using (pattern_id)
