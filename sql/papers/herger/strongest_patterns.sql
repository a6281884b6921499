-- pair_features by id: a pair's strongest frequent patterns, where it is also among the pattern's strongest pairs.
-- key: a_id, b_id, pattern_id, inverse
-- kind: table, heavy

with ranked_in_pair as (
    select
        a_id,
        b_id,
        pattern_id,
        inverse,
        lmi,
        row_number() over (partition by a_id, b_id order by lmi desc, pattern_id, inverse) as rank
    from subtree_lmi
    join frequent_patterns using (pattern)
    where lmi > 0
),

ranked_in_pattern as (
    select
        a_id,
        b_id,
        pattern_id,
        inverse,
        lmi,
        cast(rank as integer) as rank,
        row_number() over (partition by pattern_id order by lmi desc, a_id, b_id, inverse) as place
    from ranked_in_pair
    cross join params
    where rank <= params.patterns_per_pair
)

select a_id, b_id, pattern_id, inverse, lmi, rank
from ranked_in_pattern
cross join params
where place <= params.max_pairs_per_pattern
order by a_id, b_id, rank
