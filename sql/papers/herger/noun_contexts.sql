-- Each noun's strongest contexts by LMI. Here a context is a pattern together with the other noun.
-- key: term_id, feature
-- kind: table, on demand

with counts as materialized (
    select a_id as term_id, b_id as other_id, pattern_id, inverse, n from repeated_counts
    union all
    select b_id, a_id, pattern_id, not inverse, n from repeated_counts
),

term_totals as (
    select term_id, cast(sum(n) as double) as n from counts group by term_id
),

context_totals as (
    select other_id, pattern_id, inverse, cast(sum(n) as double) as n from counts group by other_id, pattern_id, inverse
),

scored as (
    select counts.*, counts.n * log2(counts.n * total.n / (term_totals.n * context_totals.n)) as lmi
    from counts
    join term_totals using (term_id)
    join context_totals using (other_id, pattern_id, inverse)
    cross join (select sum(n) as n from term_totals) as total
),

ranked as (
    select *, row_number() over (partition by term_id order by lmi desc, pattern_id, other_id, inverse) as rank
    from scored
    where lmi > 0
)

select ranked.term_id, pattern || case when inverse then ' ^-1' else '' end || ' @ ' || term as feature, lmi
from ranked
join background_patterns using (pattern_id)
join terms on terms.term_id = other_id
cross join params
where rank <= params.features_per_block
