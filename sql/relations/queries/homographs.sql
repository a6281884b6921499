-- The verbs and the adjectives that are spelled like each term of $terms.
select own.term_id, other.term_id as homograph_id, other.pos
from terms as own
semi join query_table($terms) using (term_id)
join terms as other on other.term = own.term and other.pos in ('VERB', 'ADJ')
