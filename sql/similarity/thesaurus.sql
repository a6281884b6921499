-- The distributional thesaurus: each term's nearest terms of its own part of speech.
-- key: term, pos, neighbour
-- kind: view
-- overlap: How many of their strongest dependency contexts the two share.
-- rank: From 1 for each term and part of speech. Ties go by the alphabet.

select own.term, other.term as neighbour, neighbours.overlap, neighbours.rank, own.pos
from neighbours
join terms as own on own.term_id = neighbours.term_id
join terms as other on other.term_id = neighbours.neighbour_id
