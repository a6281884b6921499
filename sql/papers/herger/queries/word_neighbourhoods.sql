-- Each term of the table wanted_terms with itself, and with its nearest neighbours at falling weights.

select term_id, term_id as neighbour_id, cast(1 as float) as value from wanted_terms
union all
select term_id, neighbour_id, cast(1 / sqrt(1 + rank) as float)
from neighbours
semi join wanted_terms using (term_id)
where rank <= $count
