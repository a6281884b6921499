-- The thesaurus of the terms with the ids $first to $last.
select own.term, other.term as neighbour, overlap, own.pos
from neighbours
join terms as own on own.term_id = neighbours.term_id
join terms as other on other.term_id = neighbours.neighbour_id
where neighbours.term_id between $first and $last
order by neighbours.term_id, rank
