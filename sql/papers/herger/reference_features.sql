-- The two spaces in which any pair's nearest pairs are sought: subtree patterns, and the verbs of
-- subject-verb-object clauses. Each feature keeps its strongest pairs by LMI. Labels do not change it.
-- key: space, feature_id, a_id, b_id, inverse
-- kind: table, on demand

with counts as materialized (
    select 'patterns' as space, pattern_id as feature_id, a_id, b_id, inverse, n from repeated_counts
    union all
    select 'svo', verb_id, a_id, b_id, inverse, n from svo_counts
),

by_pair as (
    select space, a_id, b_id, cast(sum(n) as double) as n from counts group by space, a_id, b_id
),

by_feature as (
    select space, feature_id, cast(sum(n) as double) as n from counts group by space, feature_id
),

by_space as (
    select space, 2 * sum(n) as n from by_feature group by space
),

scored as (
    select counts.*, counts.n * log2(counts.n * by_space.n / (by_pair.n * by_feature.n)) as lmi
    from counts
    join by_pair using (space, a_id, b_id)
    join by_feature using (space, feature_id)
    join by_space using (space)
),

ranked as (
    select *, row_number() over (partition by space, feature_id order by lmi desc, a_id, b_id, inverse) as rank
    from scored
    where lmi > 0
)

select space, feature_id, a_id, b_id, inverse
from ranked
cross join params
where rank <= params.reference_pairs
