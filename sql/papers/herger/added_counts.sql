-- The rows of subtree_counts for added_pairs.
-- key: a_id, b_id, pattern, inverse
-- kind: table
-- compress: pattern

select a_id, b_id, pattern, inverse, cast(count(*) as integer) as n
from added_subtrees
group by a_id, b_id, pattern, inverse
order by a_id, b_id, pattern
