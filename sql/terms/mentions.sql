-- Each place where a term occurs, by the node that heads it.
-- key: parse_id, position
-- kind: view

select parse_id, start, position, head, dep, term_id
from nodes
where term_id is not null
