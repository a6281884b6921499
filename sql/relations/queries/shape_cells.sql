-- How often each of $shapes joins each ordered pair of $paths.
select if(inverse, b_id, a_id) as x_id, if(inverse, a_id, b_id) as y_id, shape, n
from query_table($paths) as paths
join query_table($shapes) as shapes using (path, x_marks, y_marks)
