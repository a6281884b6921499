-- The subtree patterns of requested_pairs, as cells of a feature matrix.
-- key: x_id, y_id, block, feature
-- kind: view, on demand
-- value: LMI against the discovered pairs, and at least 0.01. A pattern that is rare there is taken to be the pair's own.
-- share: The pattern's share of all counts.

with shares as (
    select learned_patterns.*, coalesce(share, learned_patterns.n / greatest(background_total.n, 1)) as share
    from learned_patterns
    left join background_patterns using (pattern)
    cross join background_total
)

select
    x_id,
    y_id,
    'pair_patterns' as block,
    pattern || case when inverse = (x_id = a_id) then ' ^-1' else '' end as feature,
    greatest(shares.n * log2(shares.n / (pair_totals.n * share)), 0.01) as value,
    shares.n,
    share
from requested_pairs
join shares using (a_id, b_id)
join pair_totals using (a_id, b_id)
