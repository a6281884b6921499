-- The sentences that mention both terms of a pair in $pairs.

with paired_terms as (
    select a_id as term_id from query_table($pairs) union select b_id from query_table($pairs)
),

paired_forms as (
    select form_id, term_id from form_terms semi join paired_terms using (term_id)
),

present as materialized (
    select parse_id, term_id
    from stored_tokens
    join paired_forms using (form_id)
    union all
    select parse_id, term_id from folded_tokens semi join paired_terms using (term_id)
),

together as materialized (
    select a.parse_id, a.term_id as a_id, b.term_id as b_id
    from present as a
    join present as b on b.parse_id = a.parse_id
    where a.term_id < b.term_id
)

select distinct parse_id, ordinal
from together
semi join query_table($pairs) using (a_id, b_id)
join parses using (parse_id)
