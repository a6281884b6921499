-- The totals, over all candidates, of each pattern that an added pair shows.
-- key: pattern
-- kind: table

select pattern, cast(sum(n) as bigint) as n, count(*) as pairs
from subtree_counts
where pattern in (select pattern from added_counts)
group by pattern
