-- The length of each term's row of window_features.
-- key: term_id
-- kind: table, on demand

-- A sum of decimals does not depend on its order.
select term_id, sqrt(sum(cast(cast(weight as double) * weight as decimal(38, 20)))) as length
from window_features
group by term_id
