-- The most similar pairs of each requested pair in both spaces, as cells of a feature matrix.
-- key: x_id, y_id, block, feature
-- kind: view, on demand

select
    x_id,
    y_id,
    'similar_pairs' as block,
    space || ': ' || other_x.term || ', ' || other_y.term as feature,
    cast(max(overlap) as double) as value
from requested_neighbours
join terms as other_x on other_x.term_id = other_x_id
join terms as other_y on other_y.term_id = other_y_id
cross join params
where rank <= params.features_per_block
group by x_id, y_id, space, other_x.term, other_y.term
