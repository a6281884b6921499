-- How often two terms stand in one list, next to each other or with one item between them.
-- key: term_id, other_id
-- kind: table, heavy
-- label: Empty, since only a dependency has one.

select term_id, '' as label, other_id, cast(count(*) as integer) as n
from (select term_id, other_id from list_neighbours union all select other_id, term_id from list_neighbours) as both_ways
where term_id <> other_id
group by term_id, other_id
order by term_id, other_id
