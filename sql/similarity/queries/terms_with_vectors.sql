-- The terms that have a vector in any space: those of the part of speech $pos, or all if that is null.
select term_id
from terms
where ($pos is null or pos = $pos) and term_id in (
    select term_id from dependency_vectors
    union all
    select term_id from window_vectors
    union all
    select term_id from coordination_vectors
)
order by term_id
