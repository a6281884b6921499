-- The nodes of the sentences in the table batch, in order. The range lets DuckDB skip the other tokens.

select parse_id, ordinal, position, head, dep, word, pos, term_id, entity
from nodes
semi join batch using (parse_id)
where parse_id between $first and $last
order by parse_id, position
