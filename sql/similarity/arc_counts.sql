-- How often each dependency joins two terms.
-- key: governor_id, label, dependent_id
-- kind: table, heavy

select governor_id, label, dependent_id, cast(count(*) as integer) as n
from arcs
group by governor_id, label, dependent_id
order by label, governor_id
