-- The evidence for asked_pairs, as cells of the matrix that the stored model learns from.
-- A model that labels taught reads the block pair_patterns, and one that seeds taught reads the other two.
-- key: x_id, y_id, block, feature
-- kind: view, on demand

select
    x_id,
    y_id,
    block,
    pattern || case when inverse = (x_id = a_id) then ' ^-1' else '' end as feature,
    case block when 'pattern_shares' then share when 'repeated_patterns' then repeated else 1 end as value,
    n,
    example
from asked_pairs
join evidence using (a_id, b_id)
cross join (values ('pair_patterns'), ('pattern_shares'), ('repeated_patterns')) as blocks (block)
where block <> 'repeated_patterns' or repeated > 0
