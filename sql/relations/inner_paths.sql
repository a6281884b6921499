-- The two nouns of each compound term, as rows of path_counts. "Car door" says something of cars and doors.
-- key: a_id, b_id, inverse
-- kind: view

with compounds as (
    select modifier.term_id as x_id, head_id as y_id, own.n
    from term_heads
    join terms as own using (term_id)
    join terms as head on head.term_id = head_id
    join terms as modifier on modifier.pos = 'NOUN'
        and modifier.term = rtrim(left(own.term, length(own.term) - length(head.term)), ' -')
    where ends_with(own.term, head.term) and modifier.term_id <> head_id
)

select
    least(x_id, y_id) as a_id,
    greatest(x_id, y_id) as b_id,
    (select inner_path from relation_constants) as path,
    '' as x_marks,
    '' as y_marks,
    x_id > y_id as inverse,
    false as denied,
    cast(sum(n) as integer) as n
from compounds
group by x_id, y_id
