-- The strongest $count relation words of each term in $terms, for each relation.
-- Only the strongest $share of all the instances count.

with strongest as (
    select x_id, y_id, relation, weight, n, patterns
    from bootstrap
    where x_id is not null and weight >= (select quantile_disc(weight, 1 - $share) from bootstrap where x_id is not null)
),

ranked as (
    select
        *,
        row_number() over (partition by x_id, relation order by weight desc, n desc, y_id) as rank
    from strongest
    where x_id in (select term_id from query_table($terms))
)

select x_id as term_id, relation, y_id as word_id from ranked where rank <= $count order by all
