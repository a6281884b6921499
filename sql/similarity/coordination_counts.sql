-- How often two terms stand in one list, next to each other or with one item between them.
-- key: term_id, other_id
-- kind: table

with conjuncts as materialized (
    select later.parse_id, later.position, later.head, later.term_id, earlier.term_id as other_id
    from mentions as earlier
    join mentions as later on later.parse_id = earlier.parse_id and later.head = earlier.position
    where later.dep = 'conj'
),

meetings as materialized (
    select term_id, other_id from conjuncts
    union all
    -- Some schemes chain a list's items, and others hang them all on the first.
    select third.term_id, case when third.head = second.head then second.term_id else second.other_id end
    from (
        select *, lag(position) over (partition by parse_id order by position) as previous from conjuncts
    ) as third
    join conjuncts as second on second.parse_id = third.parse_id and second.position = third.previous
    where third.head in (second.position, second.head)
)

select term_id, other_id, cast(count(*) as integer) as n
from (select term_id, other_id from meetings union all select other_id, term_id from meetings) as both_ways
where term_id <> other_id
group by term_id, other_id
order by term_id, other_id
