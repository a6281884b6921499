-- $cells by the numbers that $rows and $columns give them.
select "row", "column", value
from query_table($cells) as cells
join query_table($rows) as matrix_rows using (x_id, y_id)
join query_table($columns) as matrix_columns using (block, feature)
