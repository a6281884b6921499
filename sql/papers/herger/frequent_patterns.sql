-- The patterns that survive frequency pruning. Ids follow the alphabet, so they can break ties.
-- key: pattern_id
-- kind: table

select cast(row_number() over (order by pattern) as integer) as pattern_id, pattern
from (
    select pattern from pattern_totals cross join params where n >= params.min_pattern_count
    union
    select pattern from subtree_counts cross join params where params.min_pattern_count = 1
) as frequent
order by pattern_id
