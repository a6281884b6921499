-- The relations most worth checking: doubtful ones between common terms, and those that shape the taxonomy.
with children as (
    select broader as x, count(*) as n from taxonomy group by broader
),

counts as (
    select term, n from terms where pos = 'NOUN'
),

chosen as (
    select
        relation_sentences.*,
        (1.1 - score) * ln(1 + least(x_counts.n, y_counts.n)) * ln(3 + coalesce(children.n, 0))
            * case when narrower is null then 1 else 3 end as worth
    from relation_sentences
    join counts as x_counts on x_counts.term = x
    join counts as y_counts on y_counts.term = y
    left join children using (x)
    left join (select narrower, broader from taxonomy) as edges
        on narrower = x and broader = y and relation = 'hypernym'
    where origin = 'model' and ($relation is null or relation = $relation) and (
        relation not in (select name from relation_types where is_symmetric)
        or (x < y and (y, x) not in (select (x, y) from relation_sentences where origin = 'label'))
    )
)

select x, y, relation, score, inferred, sentence, source, line, page
from chosen
order by case when $random then 0 else worth end desc, md5(x || chr(9) || y)
limit $limit
