-- The narrower terms of these terms, those with the most beneath them first.
with own as (
    select narrower, broader, score from taxonomy_edges where broader in $terms
),

sizes as (
    select broader as narrower, count(*) as children from taxonomy_edges where broader in (select narrower from own)
    group by broader
)

select broader, narrower, score, coalesce(children, 0) as children
from own
left join sizes using (narrower)
order by broader, children desc, score desc, narrower
