-- The contexts by which terms are compared: each term's strongest, less those that too many terms share.
-- key: term_id, context_id
-- kind: table, heavy

with contexts as materialized (
    select term_id, context_id, lmi from word_contexts
),

telling_contexts as (
    select context_id
    from contexts
    cross join params
    group by context_id, params.max_words_per_context
    having count(*) <= params.max_words_per_context
),

ranked as (
    select term_id, context_id, lmi, row_number() over (partition by term_id order by lmi desc, context_id) as rank
    from contexts
    join telling_contexts using (context_id)
)

select term_id, context_id, lmi
from ranked
cross join params
where rank <= params.contexts_per_word
