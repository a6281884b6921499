-- The table cells by row and column number.

select matrix_rows."row", matrix_columns."column", value
from cells
join matrix_rows using (x_id, y_id)
join matrix_columns using (block, feature)
