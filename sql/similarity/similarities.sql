-- Each term's nearest terms of its own part of speech, by the fused score. `relsim similar` lists them.
-- key: term, pos, neighbour
-- kind: view

select own.term, other.term as neighbour, cast(score as double) as score, rank, own.pos
from fused_neighbours
join terms as own on own.term_id = fused_neighbours.term_id
join terms as other on other.term_id = neighbour_id
