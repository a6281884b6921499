-- The dependency contexts of $words as the words of their documents, counted by the logarithm.
select term_id as x_id, term_id as y_id, label as block, cast(other_id as varchar) as feature, ceil(log2(n + 1)) as value
from word_contexts
semi join query_table($words) on term_id = x_id
