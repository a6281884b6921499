-- How many relations of each kind are stated, and how many inferred.
select relation, count(*) filter (where not inferred) as stated, count(*) filter (where inferred) as inferred
from listed_relations
group by relation
order by relation
