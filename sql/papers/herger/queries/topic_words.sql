-- The $size commonest nouns, each as a pair with itself.
select term_id as x_id, term_id as y_id
from terms
semi join common_nouns using (term_id)
order by n desc, term_id
limit $size
