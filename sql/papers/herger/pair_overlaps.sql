-- What each pair shares with each other pair, by id.
-- key: x_id, y_id, other_x_id, other_y_id
-- kind: view
-- product: The product of the two rows of LMI, once the pair's own is scaled to unit length.

with shared as (
    select
        own.*,
        case when other.inverse = own.inverse then other.a_id else other.b_id end as other_x_id,
        case when other.inverse = own.inverse then other.b_id else other.a_id end as other_y_id,
        other.lmi as other_lmi
    from compared_features as own
    join strongest_patterns as other using (pattern_id)
)

select
    x,
    y,
    x_id,
    y_id,
    other_x_id,
    other_y_id,
    count(*) as overlap,
    max(patterns) as patterns,
    cast(sum(cast(lmi / length * other_lmi as decimal(18, 9))) as double) as product
from shared
where other_x_id <> x_id or other_y_id <> y_id
group by x, y, x_id, y_id, other_x_id, other_y_id
