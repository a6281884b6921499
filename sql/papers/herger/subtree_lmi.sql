-- subtree_counts with the association of pair and pattern (Herger 2014, equations 3.7 to 3.9).
-- key: a_id, b_id, pattern, inverse
-- kind: view

with total as (
    -- Each count stands for a row and its inverse.
    select 2 * cast(sum(n) as double) as n from pair_totals
),

with_pmi as (
    select
        subtree_counts.*,
        coalesce(pattern_totals.n, 1) as pattern_n,
        total.n as total_n,
        log2(subtree_counts.n * total.n / (cast(pair_totals.n as double) * coalesce(pattern_totals.n, 1))) as pmi
    from subtree_counts
    join pair_totals using (a_id, b_id)
    left join pattern_totals using (pattern)
    cross join total
)

select a_id, b_id, pattern, inverse, n, pattern_n, pmi, pmi / log2(total_n / n) as npmi, n * pmi as lmi
from with_pmi
