-- The evidence for asked_pairs, as cells of the matrix that the stored model learns from.
-- key: x_id, y_id, block, feature
-- kind: view, on demand

select
    x_id,
    y_id,
    'pair_patterns' as block,
    pattern || case when inverse = (x_id = a_id) then ' ^-1' else '' end as feature,
    cast(n as double) as value,
    example
from asked_pairs
join evidence using (a_id, b_id)
