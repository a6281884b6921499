-- Each pair's nearest pairs. It is worked out as you ask, so on a large corpus filter it by x and y.
-- key: x, y, other_x, other_y
-- kind: view
-- overlap: How many rows of pair_features the two pairs share.
-- rank: From 1 for each pair. Ties go by the alphabet.

with ranked as (
    select
        *,
        row_number() over (partition by x, y, x_id, y_id order by overlap desc, other_x_id, other_y_id) as rank
    from pair_overlaps
)

select x, y, other_x.term as other_x, other_y.term as other_y, overlap, rank
from ranked
join terms as other_x on other_x.term_id = other_x_id
join terms as other_y on other_y.term_id = other_y_id
cross join params
where rank <= params.neighbours_per_pair
