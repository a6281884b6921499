-- All that the stored model may weigh for each pair.
-- key: a_id, b_id, pattern, inverse
-- kind: view
-- share: The square root of the pattern's share of the pair's counts. It is damped for a pair that is seldom seen.
-- repeated: 0.3 if the pair has the pattern more than once, which puts it on the scale of share.

with found as (
    select a_id, b_id, pattern, inverse, n, example from learned_patterns
    union all
    select a_id, b_id, pattern, inverse, n, example from extra_seed_matches
)

-- One sentence gives a pair about 50 patterns.
select
    found.*,
    sqrt(found.n / (coalesce(pair_totals.n, 0) + 50.0)) as share,
    cast(case when found.n > 1 then 0.3 else 0 end as double) as repeated
from found
left join pair_totals using (a_id, b_id)
