-- The distributional similarity ds of Sun et al. 2013 between any two terms that share a window context.
-- It is worked out as you ask, so filter it by term.
-- key: term, pos, neighbour, neighbour_pos
-- kind: view, on demand
-- ds: The cosine of their rows of window_features.

with shared as (
    select
        terms.term,
        terms.pos,
        other.term_id as neighbour_id,
        cast(sum(cast(own.weight / window_norms.length * other.weight as decimal(30, 15))) as double) as product
    from terms
    join window_norms on window_norms.term_id = terms.term_id
    join window_features as own on own.term_id = terms.term_id
    join window_features as other on other.other_id = own.other_id
    where other.term_id <> own.term_id
    group by terms.term, terms.pos, other.term_id
)

select
    shared.term,
    terms.term as neighbour,
    least(product / window_norms.length, 1) as ds,
    shared.pos,
    terms.pos as neighbour_pos
from shared
join terms on terms.term_id = neighbour_id
join window_norms on window_norms.term_id = neighbour_id
