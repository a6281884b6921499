-- The single paths $paths, counted as in path_counts.
select a_id, b_id, path, x_marks, y_marks, inverse, denied, cast(count(*) as integer) as n, min(ordinal) as example
from query_table($paths)
group by a_id, b_id, path, x_marks, y_marks, inverse, denied
