-- What each of the paper's five relations is when read backwards. Any other gains " ^-1".
-- key: relation
-- kind: view, on demand

select replace(name, 'cohyponym', 'sibling') as relation, replace(inverse, 'cohyponym', 'sibling') as inverse
from relation_types
where inverse is not null
