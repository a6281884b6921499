-- The rows of subtree_counts for discovered_pairs.
-- key: a_id, b_id, pattern, inverse
-- kind: table, heavy
-- compress: pattern
-- partition: a_id

select a_id, b_id, pattern, inverse, cast(count(*) as integer) as n
from discovered_subtrees
group by a_id, b_id, pattern, inverse
order by a_id, b_id, pattern
