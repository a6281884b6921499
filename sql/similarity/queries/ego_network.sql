-- The edges among a term's nearest neighbours, which are numbered by rank.

with nodes_of_term as (
    select neighbour_id as term_id, rank - 1 as node from neighbours where term_id = $term_id and rank <= $size
)

select own.node as "row", other.node as "column", overlap as value
from neighbours
join nodes_of_term as own on own.term_id = neighbours.term_id
join nodes_of_term as other on other.term_id = neighbours.neighbour_id
where rank <= $reach
