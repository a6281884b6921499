-- The relations that the report has room for: the taxonomy's first, and then those of the commonest terms.
with counts as (
    select term, max(n) as n from terms group by term
)

select x, y, relation, score, origin, inferred, left(sentence, 500) as sentence, source, line, page,
    narrower is not null as in_taxonomy
from relation_sentences
join counts as x_counts on x_counts.term = x
join counts as y_counts on y_counts.term = y
left join (select narrower, broader from taxonomy) as edges on narrower = x and broader = y and relation = 'hypernym'
where relation not in (select name from relation_types where is_symmetric) or x < y
order by origin, least(x_counts.n, y_counts.n) * score * case when in_taxonomy then 5 else 1 end desc, x, y
limit $limit
