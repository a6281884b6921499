-- The relation of each pair in $matches, in both orders: the one whose patterns' scores sum highest.

with by_pattern as (
    select x_id, y_id, pattern_id, sum(n) as n, min(example) as example from query_table($matches) group by x_id, y_id, pattern_id
),

forwards as materialized (
    select x_id, y_id, relation, sum(cast(score as decimal(18, 9))) as weight, max(n) as n, count(*) as patterns,
        min(example) as example, min(pattern_id) as first_pattern
    from by_pattern
    join query_table($patterns) using (pattern_id)
    group by x_id, y_id, relation
),

both_orders as (
    select x_id, y_id, relation, weight, n, patterns, example, first_pattern, true as is_forwards from forwards
    union all
    select
        y_id,
        x_id,
        coalesce(inverse, case when relation like '% ^-1' then left(relation, -4) else relation || ' ^-1' end),
        weight,
        n,
        patterns,
        example,
        first_pattern,
        false
    from forwards
    left join relation_inverses using (relation)
),

summed as (
    select x_id, y_id, relation, sum(weight) as weight, sum(n) as n, sum(patterns) as patterns, min(example) as example,
        min(first_pattern) as first_pattern, min_by(is_forwards, first_pattern) as is_forwards
    from both_orders
    group by x_id, y_id, relation
),

ranked as (
    -- The two orders of a pair must break a tie in the same way.
    select
        *,
        row_number() over (
            partition by x_id, y_id order by weight desc, example, first_pattern, is_forwards = (x_id < y_id)
        ) as rank
    from summed
)

select x_id, y_id, relation, cast(weight as double) as weight, cast(n as integer) as n,
    cast(patterns as integer) as patterns, example
from ranked
where rank = 1
