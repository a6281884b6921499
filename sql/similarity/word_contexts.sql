-- The contexts that each term is significantly seen in. A context is a label, a direction and another term.
-- key: term_id, context_id
-- kind: view

with term_totals as (
    select term_id, cast(sum(n) as bigint) as n from arc_contexts as counts group by term_id
),

context_totals as (
    select label, other_id, cast(sum(n) as bigint) as n, row_number() over (order by other_id, label) as context_id
    from arc_contexts as counts
    cross join params
    group by label, other_id, params.min_context_count
    having max(counts.n) >= params.min_context_count
),

total as (
    select cast(sum(n) as double) as n from term_totals
),

scored as (
    select
        term_id,
        cast(context_id as integer) as context_id,
        label,
        other_id,
        counts.n,
        counts.n * log2(counts.n * total.n / (cast(term_totals.n as double) * context_totals.n)) as lmi
    from arc_contexts as counts
    join term_totals using (term_id)
    join context_totals using (label, other_id)
    cross join total
    cross join params
    where counts.n >= params.min_context_count
)

select * from scored where lmi > 0
