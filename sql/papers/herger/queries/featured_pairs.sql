-- The pairs of pair_features, each with the user's label if it has one.
select x, y, relation, x_id, y_id
from directed_pairs
semi join strongest_patterns using (a_id, b_id)
left join labelled_pairs using (x_id, y_id)
order by x_id, y_id
