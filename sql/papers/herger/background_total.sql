-- The sum of the discovered pairs' pattern counts, inverse ones included.
-- key: none
-- kind: table

select 2 * cast(coalesce(sum(n), 0) as double) as n from discovered_counts
