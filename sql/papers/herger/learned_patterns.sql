-- The rows of subtree_counts that a classifier sees. A pair with too many keeps its strongest frequent ones.
-- key: a_id, b_id, pattern, inverse
-- kind: view

with sized_pairs as (
    select a_id, b_id, n, patterns > params.patterns_per_pair as is_large
    from pair_totals
    cross join params
),

ranked as (
    select
        counts.*,
        row_number() over (
            partition by a_id, b_id
            order by counts.n * log2(counts.n / (sized_pairs.n * share)) desc, pattern, inverse
        ) as rank
    from subtree_counts as counts
    join sized_pairs using (a_id, b_id)
    join background_patterns using (pattern)
    where is_large
)

select a_id, b_id, pattern, inverse, subtree_counts.n
from subtree_counts
join sized_pairs using (a_id, b_id)
where not is_large
union all
select a_id, b_id, pattern, inverse, n
from ranked
cross join params
where rank <= params.patterns_per_pair
