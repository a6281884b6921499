-- How many patterns have each count and each number of pairs. Inverse patterns are not counted again.
-- key: n, pairs
-- kind: view

with repeated as materialized (
    select n, pairs, count(*) as patterns from pattern_totals group by n, pairs
)

select n, pairs, cast(sum(patterns) as bigint) as patterns
from (
    select n, pairs, patterns from repeated
    union all
    -- Each row of subtree_counts that those do not account for is a pattern seen once.
    select 1, 1, (select sum(patterns) from pair_totals) - (select coalesce(sum(pairs * patterns), 0) from repeated)
) as parts
where patterns > 0
group by n, pairs
