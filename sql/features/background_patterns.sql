-- The frequent patterns of the discovered pairs, against which any pair's patterns are ranked for learning.
-- Labels do not change it, so they cannot leak into an evaluation.
-- key: pattern
-- kind: table
-- share: The pattern's share of all counts, inverse ones included.

with total as (
    select 2 * cast(sum(n) as double) as n from discovered_counts
)

select pattern, discovered_patterns.n / total.n as share
from discovered_patterns
cross join total
cross join params
where discovered_patterns.n >= params.min_pattern_count
