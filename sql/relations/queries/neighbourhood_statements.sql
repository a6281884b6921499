-- The statements about the terms in $terms.
select x_id as "row", y_id as "column", sqrt(strength) as value
from statements
where weight_set = $weight_set and relation = $relation and strength > 0
    and (x_id in (select term_id from query_table($terms)) or y_id in (select term_id from query_table($terms)))
