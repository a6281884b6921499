-- How many clusters have each size (Herger 2014, Figure 4.4).
-- key: size
-- kind: view, on demand

select size, count(*) as clusters
from (select count(*) as size from pair_clusters group by cluster) as sizes
group by size
order by size
