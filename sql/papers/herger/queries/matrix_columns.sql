-- The features of $cells that at least $min_pairs pairs have.

select block, feature
from query_table($cells)
group by block, feature
having count(*) >= $min_pairs
order by block, feature
