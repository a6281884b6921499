-- Where the pairs of $seeds stand in order with at most $gap words between them.
-- Each seed has at most $per_seed places, and the seeds take turns until there are $limit.

with seeded as materialized (
    select parse_id, start, position, term_id from mentions where term_id in (select x_id from query_table($seeds))
),

near as materialized (
    select a.parse_id, a.start as x_at, b.start as y_at, a.term_id as x_id, b.term_id as y_id
    from seeded as a
    join seeded as b on b.parse_id = a.parse_id
    where b.start - a.position between 1 and $gap + 1
),

ranked as (
    select
        near.*,
        relation,
        ordinal,
        row_number() over (partition by x_id, y_id, relation order by y_at - x_at, ordinal, x_at) as rank
    from near
    join query_table($seeds) using (x_id, y_id)
    join parses using (parse_id)
)

select parse_id, x_at, y_at, x_id, y_id, relation
from ranked
where rank <= $per_seed
order by rank, ordinal, x_at, y_at, relation
limit $limit
