-- How often any of $paths joins each of $pairs.
select x_id, y_id, cast(sum(n) filter (where not denied) as integer) as affirmed, count(*) as "all"
from query_table($paths)
join query_table($pairs) using (a_id, b_id)
group by x_id, y_id
