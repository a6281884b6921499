-- Each term's strongest window contexts, weighted by the chosen association (Sun et al. 2013, section 3.2).
-- key: term_id, other_id
-- kind: table, on demand

with totals as materialized (
    select term_id, cast(sum(n) as double) as n from window_contexts group by term_id
),

with_pmi as (
    select
        window_contexts.*,
        own.n as term_total,
        other.n as other_total,
        log2(window_contexts.n * everything.n / (own.n * other.n)) as pmi
    from window_contexts
    join totals as own on own.term_id = window_contexts.term_id
    join totals as other on other.term_id = other_id
    cross join (select sum(n) as n from totals) as everything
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
where rank <= params.contexts_per_window
order by term_id, other_id
