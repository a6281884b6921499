-- The nearest reference pairs of each requested pair, in each of the two spaces.
-- key: x_id, y_id, space, other_x_id, other_y_id
-- kind: view, on demand

with own_features as (
    select 'patterns' as space, pattern_id as feature_id, a_id, b_id, inverse
    from learned_patterns
    join background_patterns using (pattern)
    union all
    select 'svo', verb_id, a_id, b_id, inverse from svo_counts
),

own as (
    select x_id, y_id, space, feature_id, inverse = (x_id = a_id) as inverse
    from requested_pairs
    join own_features using (a_id, b_id)
),

shared as (
    select
        x_id,
        y_id,
        space,
        case when other.inverse = own.inverse then a_id else b_id end as other_x_id,
        case when other.inverse = own.inverse then b_id else a_id end as other_y_id,
        count(*) as overlap
    from own
    join reference_features as other using (space, feature_id)
    group by x_id, y_id, space, 4, 5
)

select
    x_id,
    y_id,
    space,
    other_x_id,
    other_y_id,
    overlap,
    row_number() over (partition by x_id, y_id, space order by overlap desc, other_x_id, other_y_id) as rank
from shared
where other_x_id <> x_id or other_y_id <> y_id
