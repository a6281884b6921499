-- Each term of $terms with itself, and with its nearest neighbours at falling weights.

select term_id, term_id as neighbour_id, cast(1 as float) as value from query_table($terms)
union all
select term_id, neighbour_id, cast(1 / sqrt(1 + rank) as float)
from neighbours
semi join query_table($terms) using (term_id)
where rank <= $count
