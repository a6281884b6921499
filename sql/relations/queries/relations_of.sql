-- The strongest relations of each kind, of one term or of all. Two siblings are listed once.
-- Among equal scores, the commoner words come first.
with chosen as materialized (
    select *, coalesce(x_id <> $term_id, false) as is_incoming
    from listed_relations
    where ($term_id is null or $term_id in (x_id, y_id)) and ($relation is null or relation = $relation)
),

ranked as (
    select
        x.term as x,
        y.term as y,
        relation,
        score,
        inferred,
        is_incoming,
        row_number() over (partition by relation, is_incoming order by score desc, least(x.n, y.n) desc, x_id, y_id)
            as rank
    from chosen
    join terms as x on x.term_id = x_id
    join terms as y on y.term_id = y_id
    where relation not in (select name from relation_types where is_symmetric) or not exists (
        select 1
        from chosen as mirror
        where (mirror.x_id, mirror.y_id, mirror.relation) = (chosen.y_id, chosen.x_id, chosen.relation)
            and (mirror.is_incoming, mirror.x_id) < (chosen.is_incoming, chosen.x_id)
    )
)

select x, y, relation, score, inferred
from ranked
where rank <= $limit
order by is_incoming, relation, rank
