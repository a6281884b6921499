-- Each two terms that stand in one list, next to each other or with one item between them.
-- key: none
-- kind: stream

with mentioned as materialized (
    select parse_id, position, head, dep = 'conj' as is_conjunct, term_id from nodes where term_id is not null
),

conjuncts as materialized (
    select later.parse_id, later.position, later.head, later.term_id, earlier.term_id as other_id
    from mentioned as earlier
    join mentioned as later on later.parse_id = earlier.parse_id and later.head = earlier.position
    where later.is_conjunct
)

select term_id, other_id from conjuncts
union all
-- Some schemes chain a list's items, and others hang them all on the first.
select third.term_id, case when third.head = second.head then second.term_id else second.other_id end
from (
    select *, lag(position) over (partition by parse_id order by position) as previous from conjuncts
) as third
join conjuncts as second on second.parse_id = third.parse_id and second.position = third.previous
where third.head in (second.position, second.head)
