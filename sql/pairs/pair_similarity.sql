-- Each pair's nearest pairs. It is worked out as you ask, so on a large corpus filter it by x and y.
-- key: x, y, other_x, other_y
-- kind: view
-- overlap: How many rows of pair_features the two pairs share.
-- rank: From 1 for each pair. Ties go by the alphabet.

with own_features as (
    select x, y, x_id, y_id, pattern_id, inverse <> flipped as inverse
    from directed_pairs
    join strongest_patterns using (a_id, b_id)
),

shared as (
    select
        x,
        y,
        x_id,
        y_id,
        case when other.inverse = own.inverse then other.a_id else other.b_id end as other_x_id,
        case when other.inverse = own.inverse then other.b_id else other.a_id end as other_y_id
    from own_features as own
    join strongest_patterns as other using (pattern_id)
),

pair_overlaps as (
    select x, y, x_id, y_id, other_x_id, other_y_id, count(*) as overlap
    from shared
    where other_x_id <> x_id or other_y_id <> y_id
    group by x, y, x_id, y_id, other_x_id, other_y_id
),

ranked as (
    select
        *,
        row_number() over (partition by x, y, x_id, y_id order by overlap desc, other_x_id, other_y_id) as rank
    from pair_overlaps
)

select x, y, other_x.term as other_x, other_y.term as other_y, overlap, rank, x_id, y_id
from ranked
join terms as other_x on other_x.term_id = other_x_id
join terms as other_y on other_y.term_id = other_y_id
cross join params
where rank <= params.neighbours_per_pair
