-- The $limit terms with no parent that have the most children.
select broader as term, count(*) as children
from taxonomy_edges
where broader not in (select narrower from taxonomy_edges)
group by broader
order by children desc, term
limit $limit
