-- The seed matches that a classifier would not otherwise see, such as those with a third noun in them.
-- key: a_id, b_id, pattern, inverse
-- kind: table

with seen as (
    select a_id, b_id, pattern, inverse
    from learned_patterns
    where pattern in (select pattern from seed_patterns)
)

select a_id, b_id, pattern, inverse, n, example
from seed_matches
anti join seen using (a_id, b_id, pattern, inverse)
order by a_id, b_id
