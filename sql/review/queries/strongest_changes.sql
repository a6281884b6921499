-- The relations that came and went: the $limit strongest of each, or all if that is null.
select x, y, relation, change, score
from relation_changes
qualify $limit is null or row_number() over (partition by change order by score desc, x, y) <= $limit
order by change, score desc, x, y
