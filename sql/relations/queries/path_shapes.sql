-- Each distinct path of $paths with its marks, numbered from 0.
select *, cast(row_number() over (order by path, x_marks, y_marks) - 1 as integer) as shape
from (select distinct path, x_marks, y_marks from query_table($paths))
