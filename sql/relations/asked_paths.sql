-- The rows of path_counts for asked_pairs, whatever their parts of speech.
-- key: a_id, b_id, path, x_marks, y_marks, inverse, denied
-- kind: table, on demand

select a_id, b_id, path, x_marks, y_marks, inverse, denied, n, example
from path_counts
semi join asked_pairs using (a_id, b_id)
union all
select a_id, b_id, path, x_marks, y_marks, inverse, denied, cast(count(*) as integer), min(ordinal)
from other_paths
semi join asked_pairs using (a_id, b_id)
group by a_id, b_id, path, x_marks, y_marks, inverse, denied
