-- Every pair's nearest pairs by the cosine of their rows of pair_features.
-- key: x, y, other_x, other_y
-- kind: view, on demand

select
    x,
    y,
    case when flipped then other_y.term else other_x.term end as other_x,
    case when flipped then other_x.term else other_y.term end as other_y,
    cosine,
    rank
from directed_pairs
join cosine_neighbours using (a_id, b_id)
join terms as other_x on other_x.term_id = other_x_id
join terms as other_y on other_y.term_id = other_y_id
