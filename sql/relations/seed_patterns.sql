-- The seeds, written as patterns are, with X first.
-- key: pattern
-- kind: view
-- reversed: Whether the seed had Y first, so that the pattern's X is the relation of its Y.

select
    case when strpos(pattern, 'Y') < strpos(pattern, 'X') then translate(pattern, 'XY', 'YX') else pattern end
        as pattern,
    relation,
    strpos(pattern, 'Y') < strpos(pattern, 'X') as reversed
from seeds
