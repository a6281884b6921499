-- The candidate pairs that the corpus itself suggests: thesaurus neighbours, and pairs that a seed links.
-- key: a_id, b_id
-- kind: table
-- a_id: The lesser of the two term ids.

with noun_neighbours as (
    select
        neighbours.term_id,
        neighbours.neighbour_id,
        row_number() over (partition by neighbours.term_id order by score desc, neighbour_id) as noun_rank
    from candidate_neighbours as neighbours
    join common_nouns as own on own.term_id = neighbours.term_id
    join common_nouns as other on other.term_id = neighbours.neighbour_id
)

select least(term_id, neighbour_id) as a_id, greatest(term_id, neighbour_id) as b_id
from noun_neighbours
cross join params
where noun_rank <= params.candidates_per_word
union
select a_id, b_id from seed_matches
order by a_id, b_id
