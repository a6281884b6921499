-- Pairs per pattern, over pair_patterns.
-- key: pattern
-- kind: view
-- n: The sum of the pattern's counts.
-- pairs: How many distinct pairs have it.

with all_patterns as (
    select pattern, n, pairs from pattern_totals
    union all
    select pattern, 1, 1 from subtree_counts anti join pattern_totals using (pattern)
)

select pattern || mark as pattern, n, pairs
from all_patterns
cross join (values (''), (' ^-1')) as marks (mark)
