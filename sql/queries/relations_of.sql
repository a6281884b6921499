-- The strongest relations of each kind, of one term or of all. Two siblings are listed once.

with chosen as (
    select x, y, relation, score, coalesce(x <> $term, false) as is_incoming
    from relations
    where ($term is null or $term in (x, y)) and ($relation is null or relation = $relation)
),

ranked as (
    select
        *,
        row_number() over (partition by relation, is_incoming order by score desc, x, y) as rank
    from chosen
    where relation <> 'cohyponym' or not exists (
        select 1
        from chosen as mirror
        where (mirror.x, mirror.y, mirror.relation) = (chosen.y, chosen.x, 'cohyponym')
            and (mirror.is_incoming, mirror.x) < (chosen.is_incoming, chosen.x)
    )
)

select x, y, relation, score
from ranked
where rank <= $limit
order by is_incoming, relation, rank
