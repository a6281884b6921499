-- How often two terms stand within one window of each other.
-- key: a_id, b_id
-- kind: table, heavy

select a_id, b_id, cast(count(*) as integer) as n
from window_cooccurrences
group by a_id, b_id
order by a_id
