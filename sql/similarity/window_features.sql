-- Each term's strongest window contexts, weighted by the chosen association (Sun et al. 2013, section 3.2).
-- key: term_id, other_id
-- kind: table

with with_pmi as (
    select *, log2(n * (cast(total as double) / term_total) / other_total) as pmi from window_counts
),

weighted as (
    select
        term_id,
        other_id,
        case params.association
            when 'count' then n
            when 'pmi' then pmi
            when 'lmi' then n * pmi
            when 'jaccard' then n / (term_total + other_total - n)
        end as weight
    from with_pmi
    cross join params
),

ranked as (
    select *, row_number() over (partition by term_id order by weight desc, other_id) as rank
    from weighted
    where weight > 0
)

select term_id, other_id, cast(weight as float) as weight
from ranked
cross join params
where rank <= params.window_contexts
order by term_id, other_id
