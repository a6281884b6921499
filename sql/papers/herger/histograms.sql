-- The distributions of Herger 2014, Figures 4.1 to 4.3, in bins that double in width.
-- key: histogram, low
-- kind: view
-- n: How many patterns, pairs or words have a value from low to high.

with frequencies as materialized (
    select n, pairs, patterns from pattern_frequencies
),

observed as (
    select 'occurrences per pattern' as histogram, n as value, patterns as n from frequencies
    union all
    select 'pairs per pattern', pairs, patterns from frequencies
    union all
    select 'occurrences per pair', n, 1 from pair_totals
    union all
    select 'patterns per pair', patterns, 1 from pair_totals
    union all
    select 'labels per left word', count(*), 1 from labels group by x
    union all
    select 'labels per right word', count(*), 1 from labels group by y
    union all
    select 'relations per left word', count(distinct relation), 1 from labels group by x
    union all
    select 'relations per right word', count(distinct relation), 1 from labels group by y
),

binned as (
    select histogram, cast(power(2, floor(log2(value))) as bigint) as low, n from observed
)

select histogram, low, 2 * low - 1 as high, cast(sum(n) as bigint) as n
from binned
group by histogram, low
order by histogram, low
