-- The seeds of $relation that link the pair, if seeds teach.
select
    pattern || case when inverse = ($x_id = a_id) then ' ^-1' else '' end as pattern,
    n,
    cast(1 as double) as weight,
    example
from seed_matches
join seed_patterns using (pattern)
cross join supervision
where by_seeds and relation = $relation and a_id = least($x_id, $y_id) and b_id = greatest($x_id, $y_id)
    and (relation in (select name from relation_types where is_symmetric) or reversed = (inverse = ($x_id = a_id)))
order by n desc, pattern
