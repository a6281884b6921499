-- How often two terms stand in a pattern that antonyms favour.
-- key: term_id, other_id
-- kind: table, heavy

select term_id, other_id, cast(count(*) as integer) as n
from (select term_id, other_id from contrast_cooccurrences union all select other_id, term_id from contrast_cooccurrences) as both_ways
group by term_id, other_id
order by term_id, other_id
