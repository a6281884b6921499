-- The window contexts of $terms, as cells of a matrix.
select term_id as "row", other_id as "column", weight as value
from window_features
semi join query_table($terms) using (term_id)
