-- The subtree patterns of asked_pairs, as cells of a feature matrix.
-- key: x_id, y_id, block, feature
-- kind: view, on demand

select
    x_id,
    y_id,
    'pair_patterns' as block,
    pattern || case when inverse = (x_id = a_id) then ' ^-1' else '' end as feature,
    cast(n as double) as value
from asked_pairs
join learned_patterns using (a_id, b_id)
