-- The features of the table cells that at least $min_pairs pairs have.

select block, feature
from cells
group by block, feature
having count(*) >= $min_pairs
order by block, feature
