-- The statements about the terms in the table wanted_terms.
select x_id as "row", y_id as "column", sqrt(strength) as value
from statements
where block = $block and relation = $relation and strength > 0
    and (x_id in (select term_id from wanted_terms) or y_id in (select term_id from wanted_terms))
