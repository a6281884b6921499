-- How often two terms stand in one list, next to each other or with one item between them.
-- key: term_id, other_id
-- kind: table
-- label: Empty, since only a dependency has one.

with both_ways as (
    select governor_id as term_id, dependent_id as other_id, n from link_counts where label is null
    union all
    select dependent_id, governor_id, n from link_counts where label is null
)

select term_id, '' as label, other_id, cast(sum(n) as integer) as n
from both_ways
where term_id <> other_id
group by term_id, other_id
order by term_id, other_id
