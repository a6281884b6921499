-- The relations, and the taxonomy's edges between labelled words that the corpus lacks.
with edges as (
    select narrower as x, broader as y, 'hypernym' as relation, score, origin from taxonomy
)

select
    x,
    y,
    relation,
    coalesce(relations.score, edges.score) as score,
    coalesce(relations.origin, edges.origin) as origin,
    coalesce(inferred, true) as inferred,
    edges.score is not null as in_taxonomy
from relations
full join edges using (x, y, relation)
order by all
