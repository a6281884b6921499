-- The ten most typical patterns of each cluster of two or more: those that many of its pairs have, and few others.
-- key: cluster, pattern
-- kind: table, on demand
-- pairs: How many of the cluster's pairs have the pattern in pair_features.

with sizes as (
    select cluster, count(*) as size from pair_clusters group by cluster
),

counts as materialized (
    select cluster, pattern_id, inverse, count(*) as pairs
    from compared_features
    join pair_clusters using (x_id, y_id)
    group by cluster, pattern_id, inverse
),

spread as (
    select pattern_id, inverse, cast(sum(pairs) as double) as pairs from counts group by pattern_id, inverse
),

ranked as (
    select
        counts.*,
        size,
        row_number() over (
            partition by cluster
            order by counts.pairs * counts.pairs * ln(1 + total.pairs / spread.pairs) desc, pattern_id, inverse
        ) as rank
    from counts
    join sizes using (cluster)
    join spread using (pattern_id, inverse)
    cross join (select count(*) as pairs from pair_clusters) as total
    where size > 1 and (counts.pairs > 1 or size < 5)
)

select cluster, size, pattern || case when inverse then ' ^-1' else '' end as pattern, pairs, rank
from ranked
join frequent_patterns using (pattern_id)
where rank <= 10
order by cluster, rank
