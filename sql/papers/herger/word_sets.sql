-- For each requested term, its strongest contexts and its most similar words.
-- key: term_id, family, feature
-- kind: view, on demand

select term_id, 'contexts' as family, feature, lmi as value, cast(null as integer) as member_id
from noun_contexts
join requested_terms using (term_id)
union all
select requested_terms.term_id, 'similar', terms.term, cast(overlap as double), neighbour_id
from neighbours
join requested_terms using (term_id)
join terms on terms.term_id = neighbour_id
cross join params
where rank <= params.features_per_block
