-- The stated pairs from which ($x_id, $y_id) may have its $relation, the likeliest first.
with near_x as (
    select neighbour_id, rank from fused_neighbours where term_id = $x_id
),

near_y as (
    select neighbour_id, rank from fused_neighbours where term_id = $y_id
),

stated as materialized (
    select x_id, y_id, max(strength) as strength
    from statements
    cross join relation_constants as constants
    where relation = $relation and probability >= constants.stated and (x_id = $x_id or y_id = $y_id)
    group by x_id, y_id
),

supporting_pairs as (
    select x_id, y_id, 'x is similar' as link, sqrt(strength / rank) as weight
    from stated join near_x on neighbour_id = x_id where y_id = $y_id
    union all
    select x_id, y_id, 'y is similar', sqrt(strength / rank)
    from stated join near_y on neighbour_id = y_id where x_id = $x_id
    union all
    select x_id, y_id, 'y is its head', sqrt(strength)
    from stated join term_heads on term_id = y_id where x_id = $x_id and head_id = $y_id
    union all
    select x_id, y_id, 'x is its head', sqrt(strength)
    from stated join term_heads on head_id = x_id where y_id = $y_id and term_id = $x_id
)

select x_id, y_id, x.term as x, y.term as y, link
from supporting_pairs
join terms as x on x.term_id = x_id
join terms as y on y.term_id = y_id
order by weight desc, x_id, y_id, link
limit $limit
