-- The totals, over the discovered pairs, of each pattern that they show more than once. Most patterns are not here.
-- key: pattern
-- kind: table, heavy
-- compress: pattern
-- partition: pattern

select pattern, cast(sum(n) as bigint) as n, count(*) as pairs
from discovered_counts
group by pattern
having sum(n) > 1
order by n desc, pattern
