-- The user's labels by term id. Labels that name one pair in two ways and disagree are left out.
-- key: x_id, y_id
-- kind: table

select x_terms.term_id as x_id, y_terms.term_id as y_id, min(relation) as relation
from labels
join named_terms as x_terms on x_terms.word = labels.x and x_terms.pos is not distinct from labels.x_pos
join named_terms as y_terms on y_terms.word = labels.y and y_terms.pos is not distinct from labels.y_pos
where x_terms.term_id <> y_terms.term_id
group by x_terms.term_id, y_terms.term_id
having min(relation) = max(relation)
