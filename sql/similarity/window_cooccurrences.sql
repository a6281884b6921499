-- Each two terms that stand within one window of each other. A window of 3 reaches two words to each side.
-- key: none
-- kind: ephemeral

with mentioned as materialized (
    select parse_id, start, position, term_id from nodes where term_id is not null
),

reached as materialized (
    select parse_id, position + distance as start, term_id
    from mentioned
    cross join (select distance from (values (1), (2), (3), (4), (5)) as steps (distance) cross join params
        where distance < params.window_length) as distances
)

select least(reached.term_id, later.term_id) as a_id, greatest(reached.term_id, later.term_id) as b_id
from reached
join mentioned as later using (parse_id, start)
where reached.term_id <> later.term_id
