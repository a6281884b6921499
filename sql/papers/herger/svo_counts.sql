-- How often each verb has each subject and object. The subject is a, unless inverse is true.
-- key: a_id, b_id, verb_id, inverse
-- kind: table, on demand

with clauses as (
    select subjects.parse_id, subjects.head, subjects.term_id as subject_id, objects.term_id as object_id
    from mentions as subjects
    join mentions as objects on objects.parse_id = subjects.parse_id and objects.head = subjects.head
    where subjects.dep = 'nsubj' and objects.dep = 'dobj' and subjects.term_id <> objects.term_id
)

select
    least(subject_id, object_id) as a_id,
    greatest(subject_id, object_id) as b_id,
    verbs.term_id as verb_id,
    subject_id > object_id as inverse,
    count(*) as n
from mentions as verbs
join clauses on clauses.parse_id = verbs.parse_id and clauses.head = verbs.position
group by subject_id, object_id, verbs.term_id
order by a_id, b_id
