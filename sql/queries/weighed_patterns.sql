-- The patterns of the one asked pair that weigh most for $relation, each with a sentence that shows it.

select feature as pattern, n, cast(coalesce(sum(weight * value), 0) as double) as weight, example
from evidence_cells
left join (select * from coefficients where relation = $relation) as weights using (block, feature)
group by feature, n, example
order by weight desc, n desc, length(pattern), pattern
limit $limit
