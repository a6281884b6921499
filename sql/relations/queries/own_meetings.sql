-- How often any path joins each of asked_pairs.
select x_id, y_id, cast(sum(n) filter (where not denied) as integer) as affirmed, count(*) as "all"
from asked_paths
join asked_pairs using (a_id, b_id)
group by x_id, y_id
