-- Positive PMI between the $terms commonest terms and the $contexts commonest contexts of $counts. Raising the
-- contexts' counts to the power of 0.75 keeps rare ones from looking significant (Levy, Goldberg and Dagan 2015).

with ranked_terms as (
    select term_id, cast(sum(n) as double) as n, row_number() over (order by sum(n) desc, term_id) as rank
    from query_table($counts) as counts
    group by term_id
),

-- A word that is seen a few times gets a poor vector, so only a small corpus keeps those.
by_term as (
    select term_id, ranked_terms.n
    from ranked_terms
    join terms using (term_id)
    where rank <= $terms and (terms.n >= 5 or rank <= 5000)
),

by_context as materialized (
    select
        label,
        other_id,
        cast(pow(sum(n), 0.75) as decimal(24, 6)) as weight,
        row_number() over (order by count(*) desc, other_id, label) - 1 as "column"
    from query_table($counts) as counts
    group by label, other_id
),

scored as (
    select term_id, "column", log2(counts.n / by_term.n * total.weight / by_context.weight) as pmi
    from query_table($counts) as counts
    join by_term using (term_id)
    join by_context using (label, other_id)
    cross join (select sum(weight) as weight from by_context) as total
    where "column" < $contexts
)

select term_id, cast("column" as integer) as "column", cast(pmi as float) as value from scored where pmi > 0
