-- The $limit nearest neighbours of a term in the thesaurus.
select term, neighbour, overlap, rank
from thesaurus
where term = $term and pos = $pos and rank <= $limit
order by rank
