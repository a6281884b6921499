-- The relations that came and went with the last change to the corpus, the labels or a parameter.
-- key: x, y, relation
-- kind: view
-- change: "came" or "went".
-- score: The score that it has, or had.

select x, y, relation, 'came' as change, score
from relations
anti join earlier_relations using (x, y, relation)
where exists (select 1 from settings where name = 'earlier_relations')
union all
select x, y, relation, 'went', score from earlier_relations anti join relations using (x, y, relation)
