-- The affirmed paths of $terms, those among the terms $neighbourhood, and $other_paths.
select a_id, b_id, path, x_marks, y_marks, inverse, denied, n
from (select * exclude example from path_counts union all by name select * from inner_paths)
where not denied and (
    a_id in (select term_id from query_table($terms))
    or b_id in (select term_id from query_table($terms))
    or (a_id in (select term_id from query_table($neighbourhood)) and b_id in (select term_id from query_table($neighbourhood)))
)
union all
select a_id, b_id, path, x_marks, y_marks, inverse, denied, n from query_table($other_paths) where not denied
