-- The features of the table cells that at least $min_pairs pairs have, numbered in alphabetical order.

select cast(row_number() over (order by block, feature) - 1 as integer) as "column", block, feature
from cells
group by block, feature
having count(*) >= $min_pairs
order by "column"
