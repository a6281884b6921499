-- Clusters with their typical patterns and their commonest pairs, those with the asked word first.

with members as materialized (
    select
        cluster,
        x || ':' || y as pair,
        n,
        case when $y_id is null then coalesce($x_id in (x_id, y_id), true) else x_id = $x_id and y_id = $y_id end
            as is_asked
    from directed_pairs
    join pair_clusters using (x_id, y_id)
),

chosen as (
    select cluster, count(*) as size, count(*) filter (where is_asked) as asked
    from members
    group by cluster
    having size > 1 and asked > 0
    order by asked desc, cluster
    limit $limit
)

select
    cluster,
    size,
    (select string_agg(pattern, ' | ' order by rank) from cluster_patterns where cluster = chosen.cluster and rank <= 4)
        as patterns,
    array_to_string(list(pair order by is_asked desc, n desc, pair)[:6], ', ') as pairs
from chosen
join members using (cluster)
group by chosen.cluster, size, asked
order by asked desc, cluster
