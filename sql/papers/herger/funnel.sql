-- The pipeline as a row of filters (Herger 2014, Table 4.1).
-- key: step
-- kind: view

with frequencies as materialized (
    select n, patterns from pattern_frequencies
),

steps as (
    select 1 as step, 'sentences' as what, count(*) as n from occurrences
    union all
    select 2, 'distinct sentences', count(*) from parses
    union all
    select 3, 'candidate pairs', (select count(*) from discovered_pairs) + (select count(*) from added_pairs)
    union all
    select 4, 'pairs with a pattern', count(*) from pair_totals
    union all
    select 5, 'pairs with a pattern, and their inverses', 2 * count(*) from pair_totals
    union all
    select 6, 'patterns', sum(patterns) from frequencies
    union all
    select 7, 'patterns, and their inverses', 2 * sum(patterns) from frequencies
    union all
    select 8, 'frequent patterns', sum(patterns) from frequencies cross join params where n >= params.min_pattern_count
)

select step, what, cast(coalesce(n, 0) as bigint) as n from steps order by step
