-- The paths of the table wanted_terms, those among the table around, and those of other_pairs.
select a_id, b_id, path, x_marks, y_marks, inverse, denied, n
from (select * exclude example from path_counts union all by name select * from inner_paths)
where a_id in (select term_id from wanted_terms) or b_id in (select term_id from wanted_terms)
    or (a_id in (select term_id from around) and b_id in (select term_id from around))
union all
select a_id, b_id, path, x_marks, y_marks, inverse, denied, n from asked_paths semi join other_pairs using (a_id, b_id)
