-- How often each dependency, or a list, joins two terms.
-- key: governor_id, label, dependent_id
-- kind: table, heavy
-- label: Null for two items of a list that are next to each other, or have one item between them.

select governor_id, label, dependent_id, cast(count(*) as integer) as n
from links
group by governor_id, label, dependent_id
order by label, governor_id
