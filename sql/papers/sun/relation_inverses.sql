-- What each of the paper's five relations is when read backwards. Any other gains " ^-1".
-- key: relation
-- kind: view, on demand

select relation, inverse
from (
    values
        ('sibling', 'sibling'),
        ('hypernym', 'hyponym'),
        ('hyponym', 'hypernym'),
        ('meronym', 'holonym'),
        ('holonym', 'meronym')
) as inverses (relation, inverse)
