-- The parts of speech in which the lemma of the noun $term_id is commoner than as a noun, the commonest first.
select other.pos
from terms as own
join terms as other using (term)
where own.term_id = $term_id and own.pos = 'NOUN' and other.pos <> 'PROPN' and other.n > own.n
order by other.n desc, other.pos
