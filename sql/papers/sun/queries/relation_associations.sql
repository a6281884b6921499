-- Positive PMI between each term of $terms and each (relation, word) that it has: by how often they
-- co-occur, and by how many patterns extract them. Only the strongest $share of all the instances count.

with strongest as materialized (
    select x_id, y_id, relation, cast(n as double) as n, cast(patterns as double) as patterns
    from bootstrap
    where x_id is not null and weight >= (select quantile_disc(weight, 1 - $share) from bootstrap where x_id is not null)
),

by_term as (
    select x_id, relation, sum(n) as n, sum(patterns) as patterns from strongest group by x_id, relation
),

by_word as (
    select y_id, relation, sum(n) as n, sum(patterns) as patterns,
        row_number() over (order by y_id, relation) - 1 as context
    from strongest
    group by y_id, relation
),

by_relation as (
    select relation, sum(n) as n, sum(patterns) as patterns from strongest group by relation
)

select
    x_id as "row",
    context as "column",
    greatest(log2(strongest.n * by_relation.n / (by_term.n * by_word.n)), 0) as by_count,
    greatest(log2(strongest.patterns * by_relation.patterns / (by_term.patterns * by_word.patterns)), 0) as by_patterns
from strongest
join by_term using (x_id, relation)
join by_word using (y_id, relation)
join by_relation using (relation)
where x_id in (select term_id from query_table($terms))
