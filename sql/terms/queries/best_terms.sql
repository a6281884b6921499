-- The $limit best multiword terms, the user's own first.
select term, n, association, termhood, score, origin
from multiword_terms
order by origin desc, score desc nulls last, n desc, term
limit $limit
