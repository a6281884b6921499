-- Each relation with its best sentence and that sentence's first place. An inferred one may have none.
-- key: x, y
-- kind: view, on demand

select x, y, relation, score, origin, inferred, sentence, path as source, line, page
from relation_places
left join sources using (source_id)
order by relation, x, y
