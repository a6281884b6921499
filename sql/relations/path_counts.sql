-- How often each labelled path joins each two common nouns. A row stands for both orders of its pair.
-- In a large corpus, the rarest paths are left out.
-- key: a_id, b_id, path, x_marks, y_marks, inverse, denied
-- kind: table, heavy
-- a_id: The lesser of the two term ids.
-- inverse: Whether b is the path's X, the earlier word.
-- denied: Whether the sentence negates or doubts it.
-- example: The ordinal, in parses, of a sentence that shows it.

with frequencies as materialized (
    select path, count(*) as n from noun_paths group by path
),

frequent as (
    select path
    from frequencies
    cross join relation_constants as constants
    where n > (select sum(n) from frequencies) / constants.paths_per_needed_use
)

select a_id, b_id, path, x_marks, y_marks, inverse, denied, cast(count(*) as integer) as n, min(ordinal) as example
from noun_paths
join frequent using (path)
group by a_id, b_id, path, x_marks, y_marks, inverse, denied
order by a_id, b_id
