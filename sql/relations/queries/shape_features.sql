-- Which of $vocabulary each of $shapes has among $features, as cells of a matrix.
select shape as "row", "column", cast(1 as float) as value
from query_table($features) as features
join query_table($shapes) as shapes using (path, x_marks, y_marks)
join query_table($vocabulary) as vocabulary using (feature)
