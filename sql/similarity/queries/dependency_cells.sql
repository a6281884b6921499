-- The dependency contexts of $terms, as cells of a matrix.
select term_id as "row", context_id as "column", sqrt(lmi) as value
from word_features
semi join query_table($terms) using (term_id)
