-- The frequent patterns that a discovered pair shows repeatedly, by id.
-- key: a_id, b_id, pattern_id, inverse
-- kind: table, on demand

select a_id, b_id, pattern_id, inverse, n
from discovered_counts
join background_patterns using (pattern)
cross join params
where n >= params.min_context_count
