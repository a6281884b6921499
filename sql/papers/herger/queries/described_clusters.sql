-- Clusters with their typical patterns and their commonest pairs, those with the requested word first.

with members as materialized (
    select
        cluster,
        x || ':' || y as pair,
        n,
        case when $y_id is null then coalesce($x_id in (x_id, y_id), true) else x_id = $x_id and y_id = $y_id end
            as is_requested
    from directed_pairs
    join pair_clusters using (x_id, y_id)
),

chosen as (
    select cluster, count(*) as size, count(*) filter (where is_requested) as requested
    from members
    group by cluster
    having size > 1 and requested > 0
    order by requested desc, cluster
    limit $limit
)

select
    cluster,
    size,
    (select string_agg(pattern, ' | ' order by rank) from cluster_patterns where cluster = chosen.cluster and rank <= 4)
        as patterns,
    array_to_string(list(pair order by is_requested desc, n desc, pair)[:6], ', ') as pairs
from chosen
join members using (cluster)
group by chosen.cluster, size, requested
order by requested desc, cluster
