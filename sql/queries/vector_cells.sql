-- Positive PMI between the commonest terms and the contexts that at least two terms have.

with chosen_terms as (
    select term_id from terms semi join word_contexts using (term_id) order by n desc, term_id limit $terms
),

cells as materialized (
    select term_id, context_id, lmi / n as pmi from word_contexts semi join chosen_terms using (term_id)
),

chosen_contexts as (
    select context_id, row_number() over (order by count(*) desc, context_id) - 1 as "column"
    from cells
    group by context_id
    having count(*) > 1
)

select term_id, cast("column" as integer) as "column", cast(pmi as float) as value
from cells
join chosen_contexts using (context_id)
where "column" < $contexts
