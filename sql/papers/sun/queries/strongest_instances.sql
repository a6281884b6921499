-- The $limit strongest instances of each of the bootstrap's relations. Two siblings are listed once.
with ranked as (
    select *, row_number() over (partition by relation order by weight desc, x_id, y_id) as rank
    from bootstrap
    where x_id is not null and relation not like '% ^-1'
        and (x_id < y_id or relation not in (select relation from relation_inverses where inverse = relation))
)

select x_terms.term as x, y_terms.term as y, relation, weight, round
from ranked
join terms as x_terms on x_terms.term_id = x_id
join terms as y_terms on y_terms.term_id = y_id
where rank <= $limit
order by relation, rank
