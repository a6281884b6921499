-- The pairs that $neighbours has in the space of subjects, verbs and objects, for the pair ($x, $y).
select $x as x, $y as y, other_x.term as other_x, other_y.term as other_y, overlap as svo
from query_table($neighbours)
join terms as other_x on other_x.term_id = other_x_id
join terms as other_y on other_y.term_id = other_y_id
where space = 'svo'
