-- The size of each pair's row of pair_features.
-- key: a_id, b_id
-- kind: table

-- A sum of decimals does not depend on its order.
select a_id, b_id, count(*) as patterns, sqrt(sum(cast(lmi * lmi as decimal(32, 9)))) as length
from strongest_patterns
group by a_id, b_id
