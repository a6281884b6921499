-- The stored neighbours of $term_id, by the fused score.
select fused_neighbours.term_id as x_id, neighbour_id as y_id, term as neighbour, cast(score as double) as score
from fused_neighbours
join terms on terms.term_id = neighbour_id
where fused_neighbours.term_id = $term_id
