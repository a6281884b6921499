-- The totals of each candidate pair that has a pattern. They are the same for both of its orders.
-- key: a_id, b_id
-- kind: table

select a_id, b_id, cast(sum(n) as bigint) as n, count(*) as patterns
from subtree_counts
group by a_id, b_id
order by a_id, b_id
