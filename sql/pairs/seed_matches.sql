-- How often each seed pattern links each pair of common nouns. The columns are those of subtree_counts.
-- key: a_id, b_id, pattern, inverse
-- kind: table

select a_id, b_id, pattern, inverse, cast(count(*) as integer) as n, min(ordinal) as example
from seed_subtrees
group by a_id, b_id, pattern, inverse
order by a_id, b_id
