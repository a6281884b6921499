-- The frequent patterns of the discovered pairs, against which any pair's patterns are weighed for learning.
-- Labels do not change it, so they cannot leak into an evaluation.
-- key: pattern_id
-- kind: table
-- share: The pattern's share of all counts, inverse ones included.

select
    cast(row_number() over (order by discovered_patterns.n desc, pattern) as integer) as pattern_id,
    pattern,
    discovered_patterns.n / background_total.n as share
from discovered_patterns
cross join background_total
cross join params
where discovered_patterns.n >= params.min_pattern_count
