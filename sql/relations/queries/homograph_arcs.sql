-- How often any dependency joins a term of $neighbourhood to one of $terms.
select term_id as "row", other_id as "column", cast(ln(1 + sum(n)) as float) as value
from arc_contexts
where other_id in (select term_id from query_table($terms)) and term_id in (select term_id from query_table($neighbourhood))
group by term_id, other_id
