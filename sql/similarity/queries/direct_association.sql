-- How strongly each of $terms and its partners in $counts attract each other, from 0 to 1: normalised PMI against
-- their own frequencies, damped where they seldom co-occur.

with total as (
    select cast(sum(n) as double) as n from terms
)

select
    counts.term_id,
    other_id,
    cast(
        greatest(ln(counts.n * total.n / (cast(own.n as double) * other.n)), 0) / ln(2 * total.n / counts.n)
            * counts.n / (counts.n + 1) as float
    ) as value
from query_table($counts) as counts
join terms as own on own.term_id = counts.term_id
join terms as other on other.term_id = other_id
cross join total
where counts.term_id in (select term_id from query_table($terms))
