-- How often each seed pattern links each pair of common nouns. It has the columns of subtree_counts.
-- Two very frequent nouns match some seed sooner or later, so their matches must keep up with chance.
-- key: a_id, b_id, pattern, inverse
-- kind: table, heavy
-- example: The ordinal, in parses, of a sentence that shows it.

with matches as materialized (
    select a_id, b_id, pattern, inverse, cast(count(*) as integer) as n, min(ordinal) as example
    from seed_subtrees
    group by a_id, b_id, pattern, inverse
),

corpus as (
    select cast(count(*) as double) as sentences from parses
),

linked as (
    select a_id, b_id
    from (select a_id, b_id, sum(n) as n from matches group by a_id, b_id) as totals
    join terms as a on a.term_id = a_id
    join terms as b on b.term_id = b_id
    cross join corpus
    cross join params
    cross join relation_constants as constants
    where totals.n >= params.min_seed_lift * (a.n * (b.n / corpus.sentences) - constants.free_cooccurrences)
)

select a_id, b_id, pattern, inverse, n, example
from matches
join linked using (a_id, b_id)
order by a_id, b_id
